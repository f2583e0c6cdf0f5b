// libpng reports errors by longjmp, which must never cross a Swift frame. Each call here catches
// them and returns false, leaving the reason in the reader or writer. After a failure, only the
// error and close functions may be called.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#pragma clang assume_nonnull begin

typedef struct CPNGReader CPNGReader;
typedef struct CPNGWriter CPNGWriter;

typedef struct {
  uint32_t width, height;
  int bitDepth;
  bool isInterlaced;
} CPNGHeader;

/// A chunk before the pixels that libpng was told to leave alone: text, colour space, animation.
typedef struct {
  uint32_t name;
  const uint8_t *_Nullable data;
  size_t size;
} CPNGChunk;

/// How samples are delivered: in 8 bits, from 16 by either rule, or in 16 in host order.
typedef enum __attribute__((enum_extensibility(closed))) {
  CPNGDepthRounded,
  CPNGDepthTruncated,
  CPNGDepthDeep
} CPNGDepth;

/// Takes over a file descriptor, even on failure. Returns NULL if memory runs out.
CPNGReader *_Nullable cpng_reader_open(int descriptor);
/// Reads a copy of some bytes. Returns NULL if memory runs out.
CPNGReader *_Nullable cpng_reader_open_memory(const void *_Nullable bytes, size_t size);
bool cpng_reader_read_header(CPNGReader *reader, CPNGHeader *header);
/// Gives the chunk at `index`, valid until the reader is closed; false past the last.
bool cpng_reader_chunk(CPNGReader *reader, int index, CPNGChunk *chunk);
/// Asks for RGBA. No gamma or colour conversion is applied.
bool cpng_reader_start(CPNGReader *reader, CPNGDepth depth);
/// Reads the next rows, tightly packed. An interlaced image must be read in one call.
bool cpng_reader_read_rows(CPNGReader *reader, void *rows, size_t count);
/// Reads to the end of the file, so that damage after the last row is noticed.
bool cpng_reader_finish(CPNGReader *reader);
const char *cpng_reader_error(const CPNGReader *reader);
void cpng_reader_close(CPNGReader *reader);

/// Writes to a file descriptor that stays the caller's. Returns NULL if memory runs out.
CPNGWriter *_Nullable cpng_writer_open(int descriptor);
/// Writes the header of an 8-bit RGBA image, with a text chunk unless `text` is NULL.
bool cpng_writer_start(CPNGWriter *writer, uint32_t width, uint32_t height, const char *keyword,
                       const char *_Nullable text);
bool cpng_writer_write_rows(CPNGWriter *writer, const void *rows, size_t count);
bool cpng_writer_finish(CPNGWriter *writer);
const char *cpng_writer_error(const CPNGWriter *writer);
void cpng_writer_close(CPNGWriter *writer);

#pragma clang assume_nonnull end
