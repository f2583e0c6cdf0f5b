#define _GNU_SOURCE
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>

#include "CFiles.h"

bool onionskin_exchange_files(int directory, const char *first, const char *second) {
  struct stat status;
  return fstatat(directory, second, &status, AT_SYMLINK_NOFOLLOW) == 0 && S_ISREG(status.st_mode) &&
         renameat2(directory, first, directory, second, RENAME_EXCHANGE) == 0;
}
