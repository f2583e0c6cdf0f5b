#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "CPNG.h"
#include "errors.h"

struct CPNGReader {
  png_structp png;
  png_infop info;
  FILE *file;
  int passes;
  char error[errorCapacity];
};

static void read_bytes(png_structp png, png_bytep data, size_t size) {
  FILE *file = png_get_io_ptr(png);
  if (fread(data, 1, size, file) == size) return;
  png_error(png, ferror(file) ? strerror(errno) : "truncated");
}

/// libpng only warns when it drops a tRNS chunk that is too long or too late, which changes the pixels.
static void refuse_lost_transparency(png_structp png, png_const_charp message) {
  if (!strcmp(message, "tRNS: invalid") || !strcmp(message, "tRNS: out of place")) {
    png_error(png, message);
  }
}

/// Takes over a stream, even on failure.
static CPNGReader *open_stream(FILE *file) {
  CPNGReader *reader = calloc(1, sizeof *reader);
  if (!reader) {
    fclose(file);
    return NULL;
  }
  reader->file = file;
  reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, reader->error, keep_error,
                                       refuse_lost_transparency);
  reader->info = png_create_info_struct(reader->png);
  if (reader->info) return reader;
  cpng_reader_close(reader);
  return NULL;
}

CPNGReader *cpng_reader_open(int descriptor) {
  FILE *file = fdopen(descriptor, "rb");
  if (file) return open_stream(file);
  close(descriptor);
  return NULL;
}

CPNGReader *cpng_reader_open_memory(const void *bytes, size_t size) {
  // The stream owns its buffer, and keeps the last byte of it for a terminator.
  FILE *file = fmemopen(NULL, size + 1, "w+");
  if (!file) return NULL;
  if (size > 0) fwrite(bytes, 1, size, file);
  rewind(file);
  return open_stream(file);
}

bool cpng_reader_read_header(CPNGReader *reader, CPNGHeader *header) {
  png_structp png = reader->png;
  if (setjmp(png_jmpbuf(png))) return false;
  png_set_read_fn(png, reader->file, read_bytes);
  // The caller checks the size, and can say more about it than libpng does.
  png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
  // By default a damaged tRNS chunk is dropped, which would silently change the pixels.
  png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
  #ifdef PNG_IGNORE_ADLER32
  // The CRC already covers the same data, and at a fraction of the cost, as it sees it compressed.
  png_set_option(png, PNG_IGNORE_ADLER32, PNG_OPTION_ON);
#endif
  // Skip every ancillary chunk but tRNS, except for these, which are kept as raw bytes.
  static const png_byte kept[] = "tEXt\0acTL\0iCCP\0sRGB\0gAMA\0cHRM\0cICP";
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
  png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, kept, sizeof kept / 5);
  png_read_info(png, reader->info);
  header->width = png_get_image_width(png, reader->info);
  header->height = png_get_image_height(png, reader->info);
  header->bitDepth = png_get_bit_depth(png, reader->info);
  header->isInterlaced = png_get_interlace_type(png, reader->info) != PNG_INTERLACE_NONE;
  return true;
}

bool cpng_reader_chunk(CPNGReader *reader, int index, CPNGChunk *chunk) {
  png_unknown_chunkp chunks;
  if (index >= png_get_unknown_chunks(reader->png, reader->info, &chunks)) return false;
  *chunk = (CPNGChunk){png_get_uint_32(chunks[index].name), chunks[index].data, chunks[index].size};
  return true;
}

bool cpng_reader_start(CPNGReader *reader, CPNGDepth depth) {
  png_structp png = reader->png;
  if (setjmp(png_jmpbuf(png))) return false;
  png_set_expand(png);
  if (depth == CPNGDepthDeep) {
    png_set_expand_16(png);
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    png_set_swap(png);
#endif
  }
  if (depth == CPNGDepthRounded) png_set_scale_16(png);
  if (depth == CPNGDepthTruncated) png_set_strip_16(png);
  png_set_gray_to_rgb(png);
  png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
  reader->passes = png_set_interlace_handling(png);
  png_read_update_info(png, reader->info);
  size_t promised = (size_t)png_get_image_width(png, reader->info) * (depth == CPNGDepthDeep ? 8 : 4);
  if (png_get_rowbytes(png, reader->info) != promised) png_error(png, "unexpected row layout");
  return true;
}

bool cpng_reader_read_rows(CPNGReader *reader, void *rows, size_t count) {
  png_structp png = reader->png;
  if (setjmp(png_jmpbuf(png))) return false;
  size_t stride = png_get_rowbytes(png, reader->info);
  for (int pass = 0; pass < reader->passes; pass++) {
    for (size_t row = 0; row < count; row++) png_read_row(png, (png_bytep)rows + row * stride, NULL);
  }
  return true;
}

bool cpng_reader_finish(CPNGReader *reader) {
  if (setjmp(png_jmpbuf(reader->png))) return false;
  png_read_end(reader->png, NULL);
  return true;
}

const char *cpng_reader_error(const CPNGReader *reader) { return reader->error; }

void cpng_reader_close(CPNGReader *reader) {
  png_destroy_read_struct(&reader->png, &reader->info, NULL);
  fclose(reader->file);
  free(reader);
}
