#include "CPage.h"

#pragma clang diagnostic ignored "-Wc23-extensions"

const char *page_markup(void) {
  static const unsigned char text[] = {
#embed "Page/index.html" suffix(, 0)
  };
  return (const char *)text;
}

const char *page_style(void) {
  static const unsigned char text[] = {
#embed "Page/report.css" suffix(, 0)
  };
  return (const char *)text;
}

const char *page_script(void) {
  static const unsigned char text[] = {
#embed "Page/dom.js" suffix(, '\n', )
#embed "Page/folder.js" suffix(, '\n', )
#embed "Page/png.js" suffix(, '\n', )
#embed "Page/films.js" suffix(, '\n', )
#embed "Page/images.js" suffix(, '\n', )
#embed "Page/layers.js" suffix(, '\n', )
#embed "Page/places.js" suffix(, '\n', )
#embed "Page/viewer.js" suffix(, '\n', )
#embed "Page/timeline.js" suffix(, '\n', )
#embed "Page/curves.js" suffix(, '\n', )
#embed "Page/summary.js" suffix(, '\n', )
#embed "Page/accept.js" suffix(, '\n', )
#embed "Page/list.js" suffix(, '\n', )
#embed "Page/gallery.js" suffix(, '\n', )
#embed "Page/detail.js" suffix(, '\n', )
#embed "Page/keys.js" suffix(, '\n', )
#embed "Page/live.js" suffix(, '\n', )
#embed "Page/report.js" suffix(, 0)
  };
  return (const char *)text;
}
