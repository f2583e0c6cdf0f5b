#pragma once

// A program that links Swift's libraries statically cannot hide their functions under the same names.
// Scripts/install supplies a header that renames ours, for the linker's --wrap.
#ifdef WRAPPED_NAMES_HEADER
#include WRAPPED_NAMES_HEADER
#endif

#define _GNU_SOURCE
#include <stdatomic.h>

#include "CClock.h"

#define HIDDEN __attribute__((visibility("hidden")))
#define NANOSECONDS_PER_SECOND 1000000000LL

/// Null unless the thread is running a stage.
HIDDEN extern _Thread_local const ClockHooks *hooks;

HIDDEN void *find_real(const char *name);

/// The function that this module's own of the same name hides.
#ifdef WRAPPED_NAMES_HEADER
#define REAL(name)                         \
  ({                                       \
    extern __typeof__(name) __real_##name; \
    &__real_##name;                        \
  })
#else
#define REAL(name)                                                      \
  ({                                                                    \
    static _Atomic(void *) cache;                                       \
    void *address = atomic_load_explicit(&cache, memory_order_relaxed); \
    if (!address) {                                                     \
      address = find_real(#name);                                       \
      atomic_store_explicit(&cache, address, memory_order_relaxed);     \
    }                                                                   \
    (__typeof__(&name))address;                                         \
  })
#endif

/// Runs a statement with real time, and so that the calls which it makes in turn are not hooked.
#define UNHOOKED(statement)                               \
  do {                                                    \
    const ClockHooks *saved = clock_exchange_hooks(NULL); \
    statement;                                            \
    clock_exchange_hooks(saved);                          \
  } while (0)

HIDDEN bool is_in_library(const void *address, const char *name);

/// Whether the caller of the present function is in the shared library with this name.
#define CALLED_BY(name) is_in_library(__builtin_return_address(0), name)

// libdispatch's headers are not on the search path of a C target, and its objects are opaque.
typedef uint64_t DispatchTime;
typedef void (*DispatchFunction)(void *);
#define DISPATCH_NOW ((DispatchTime)0)
#define DISPATCH_FOREVER (~(DispatchTime)0)

void dispatch_retain(void *object);
void dispatch_release(void *object);

/// How long it is on the stage's clock until a deadline; 0 if that has passed.
HIDDEN int64_t delay_until(DispatchTime deadline);
