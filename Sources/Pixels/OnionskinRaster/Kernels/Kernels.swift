/// The inner loops. This folder is compiled twice, the second time for AVX2.
///
/// The linker merges weak symbols across modules, so a generic specialised here could put AVX2
/// code on the portable path. Kernels therefore take only pointers and numbers, and inline all
/// that they use. Their rounding is part of the format.
package enum Kernels {}
