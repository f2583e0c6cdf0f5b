#pragma once
#include <stdbool.h>

/// Swaps two names in a folder in one step, if the second is a regular file and the disk can.
bool onionskin_exchange_files(int directory, const char *first, const char *second);
