import OnionskinFiles

/// One build of the program that draws sheets: a package's tests, or the tool.
package struct Build: Hashable, Sendable, Codable {
  package var program: String
  /// When it was linked, in seconds since 1970.
  package var time: Double

  package init(program: String, time: Double) {
    self.program = program
    self.time = time
  }

  package static let current: Build? = File.stamp("/proc/self/exe").map {
    Build(
      program: File.split(File.absolute("/proc/self/exe")).leaf, time: $0.modified / .seconds(1))
  }
}

extension [Verdict] {
  /// The names of those from an older build than another's. They show code that has since changed.
  package var outdatedNames: Set<String> {
    let newest = Dictionary(
      compactMap(\.build).map { ($0.program, $0.time) }, uniquingKeysWith: Swift.max)
    return Set(
      filter { verdict in verdict.build.map { $0.time != newest[$0.program] } ?? false }
        .map(\.name))
  }
}
