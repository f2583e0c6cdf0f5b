/// The inner loops. This folder is compiled three times: for any processor, for AVX2 and for AVX-512.
///
/// The linker merges weak symbols across modules, so a generic specialised here could put wide
/// code on the portable path. Kernels therefore take only pointers and numbers, and inline all
/// that they use. A debug build inlines only within a file, so each file has its own helpers.
/// Their rounding is part of the format.
///
/// Those that work in floating point are plain loops without branches, which the compiler turns to
/// vector code. It neither reorders nor fuses their arithmetic, so every width gives the same bits.
package enum Kernels {}
