// The files of the report's page, as UTF-8 text. C embeds them, since Swift takes seconds to compile
// an array of their bytes.

const char *_Nonnull page_markup(void);
const char *_Nonnull page_style(void);
// Every script, each after those that it uses.
const char *_Nonnull page_script(void);
