#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "CPNG.h"
#include "errors.h"

struct CPNGWriter {
  png_structp png;
  png_infop info;
  int descriptor;
  char error[errorCapacity];
};

static void write_bytes(png_structp png, png_bytep data, size_t size) {
  const CPNGWriter *writer = png_get_io_ptr(png);
  while (size > 0) {
    ssize_t written = write(writer->descriptor, data, size);
    if (written < 0 && errno == EINTR) continue;
    if (written < 0) png_error(png, strerror(errno));
    data += written;
    size -= (size_t)written;
  }
}

static void flush_nothing(png_structp png) { (void)png; }

CPNGWriter *cpng_writer_open(int descriptor) {
  CPNGWriter *writer = calloc(1, sizeof *writer);
  if (!writer) return NULL;
  writer->descriptor = descriptor;
  writer->png =
      png_create_write_struct(PNG_LIBPNG_VER_STRING, writer->error, keep_error, ignore_warning);
  writer->info = png_create_info_struct(writer->png);
  if (writer->info) return writer;
  cpng_writer_close(writer);
  return NULL;
}

bool cpng_writer_start(CPNGWriter *writer, uint32_t width, uint32_t height, const char *keyword,
                       const char *text) {
  png_structp png = writer->png;
  if (setjmp(png_jmpbuf(png))) return false;
  png_set_write_fn(png, writer, write_bytes, flush_nothing);
  png_set_IHDR(png, writer->info, width, height, 8, PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE,
               PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
  // Flat colour that repeats from frame to frame packs best unfiltered, and decodes fastest so.
  png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
  png_set_compression_buffer_size(png, 1 << 16);
  if (text) {
    png_text entry = {
        .compression = PNG_TEXT_COMPRESSION_NONE, .key = (png_charp)keyword, .text = (png_charp)text};
    png_set_text(png, writer->info, &entry, 1);
  }
  png_write_info(png, writer->info);
  return true;
}

bool cpng_writer_write_rows(CPNGWriter *writer, const void *rows, size_t count) {
  png_structp png = writer->png;
  if (setjmp(png_jmpbuf(png))) return false;
  size_t stride = png_get_rowbytes(png, writer->info);
  for (size_t row = 0; row < count; row++) png_write_row(png, (png_const_bytep)rows + row * stride);
  return true;
}

bool cpng_writer_finish(CPNGWriter *writer) {
  if (setjmp(png_jmpbuf(writer->png))) return false;
  png_write_end(writer->png, NULL);
  return true;
}

const char *cpng_writer_error(const CPNGWriter *writer) { return writer->error; }

void cpng_writer_close(CPNGWriter *writer) {
  png_destroy_write_struct(&writer->png, &writer->info);
  free(writer);
}
