import OnionskinFiles

/// One build of the program that draws films: a package's tests, or the tool.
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
  /// The time of the latest build of each program that drew any of these.
  var newestBuildTimes: [String: Double] {
    Dictionary(compactMap(\.build).map { ($0.program, $0.time) }, uniquingKeysWith: Swift.max)
  }

  /// The names of those that a program's latest build did not draw. Their code has since changed.
  package var outdatedNames: Set<String> {
    let newest = newestBuildTimes
    return Set(
      filter { verdict in verdict.build.map { $0.time != newest[$0.program] } ?? false }
        .map(\.name))
  }
}
