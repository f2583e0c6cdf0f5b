import CCPU

/// The processor's instructions that one build of the kernels uses. All give identical bytes.
package enum InstructionSet: CaseIterable, Sendable {
  case portable, avx2, avx512

  /// Those that this processor runs, from the slowest to the fastest.
  package static let available: [InstructionSet] = allCases.filter {
    switch $0 {
    case .portable: true
    case .avx2: onionskin_cpu_has_avx2()
    case .avx512: onionskin_cpu_has_avx512()
    }
  }

  package static let fastest: InstructionSet = available.last ?? .portable
}
