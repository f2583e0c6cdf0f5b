#pragma once
#include <png.h>
#include <stdio.h>

enum { errorCapacity = 200 };

/// The error pointer of every png_struct here is a buffer of `errorCapacity` bytes.
static inline void keep_error(png_structp png, png_const_charp message) {
  snprintf(png_get_error_ptr(png), errorCapacity, "%s", message);
  png_longjmp(png, 1);
}

static inline void ignore_warning(png_structp png, png_const_charp message) {
  (void)png;
  (void)message;
}
