// Unseeded random numbers.
#include "hooks.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static void fill(unsigned char *bytes, size_t count) {
  for (size_t start = 0; start < count; start += sizeof(uint64_t)) {
    uint64_t word = hooks->random();
    memcpy(bytes + start, &word, count - start < sizeof word ? count - start : sizeof word);
  }
}

/// `SystemRandomNumberGenerator`, and so every `random` and `shuffled`, asks the kernel
/// through this. A system call has at most six arguments, and reading more than were passed is
/// harmless. Foundation also calls this as a thread ends, when a sanitizer has already let it go.
__attribute__((disable_sanitizer_instrumentation)) long syscall(long number, ...) {
  va_list list;
  va_start(list, number);
  long a[6];
  for (int index = 0; index < 6; index++) a[index] = va_arg(list, long);
  va_end(list);
  if (!hooks || number != SYS_getrandom) {
    return REAL(syscall)(number, a[0], a[1], a[2], a[3], a[4], a[5]);
  }
  fill((unsigned char *)a[0], (size_t)a[1]);
  return a[1];
}

/// What `UUID()` calls.
void _foundation_uuid_generate_random(unsigned char bytes[static 16]) {
  if (!hooks) return REAL(_foundation_uuid_generate_random)(bytes);
  fill(bytes, 16);
  // RFC 4122 fixes the bits of the version and of the variant.
  bytes[6] = (bytes[6] & 0x0F) | 0x40;
  bytes[8] = (bytes[8] & 0x3F) | 0x80;
}

// MARK: arc4random, which glibc has only from 2.36

void arc4random_buf(void *bytes, size_t count) {
  for (size_t done = 0; done < count;) {
    long added = syscall(SYS_getrandom, (char *)bytes + done, count - done, 0);
    if (added > 0) done += (size_t)added;
  }
}

uint32_t arc4random(void) {
  uint32_t number;
  arc4random_buf(&number, sizeof number);
  return number;
}

/// Scales 64 bits down to the range, which leaves a bias of at most one part in 2³².
uint32_t arc4random_uniform(uint32_t bound) {
  uint64_t number;
  arc4random_buf(&number, sizeof number);
  return (uint32_t)(((unsigned __int128)number * bound) >> 64);
}

// MARK: drand48, whose state is otherwise shared by every film of the process

void srand48(long seed) {
  if (!hooks) return REAL(srand48)(seed);
  // POSIX fixes the low word.
  unsigned short *state = hooks->rand48State();
  state[0] = 0x330E;
  state[1] = (unsigned short)seed;
  state[2] = (unsigned short)(seed >> 16);
}

double drand48(void) { return hooks ? erand48(hooks->rand48State()) : REAL(drand48)(); }

long lrand48(void) { return hooks ? nrand48(hooks->rand48State()) : REAL(lrand48)(); }

long mrand48(void) { return hooks ? jrand48(hooks->rand48State()) : REAL(mrand48)(); }
