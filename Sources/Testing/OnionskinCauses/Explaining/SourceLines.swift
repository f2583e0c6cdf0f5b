import Foundation
import OnionskinAnimation
import OnionskinFiles

/// Finds the file and line of the user's code in the debug information of the running program.
///
/// It asks `addr2line`, which comes with the linker that Swift needs. Without that, or without debug
/// information, there is no answer.
enum SourceLines {
  /// Whose code a return address is in.
  private enum Caller {
    /// Apple's names or the standard library, which only pass the call on.
    case framework
    /// What the setter that the plugin writes for `@NSManaged` calls. That has the property's line.
    case managedSetter
    /// Such as `Badge.swift:42`; nil if the code has no debug information, or is only what plays the
    /// film. Going further out would then blame a line that did not add the animation.
    case user(line: String?)
  }

  private static let deepestCall = 32
  /// The bytes before a return address to look at. It is just past its call, and the call that ends
  /// a change in place, as in `center.x += 1`, has no line of its own.
  private static let stepsBack: [UInt] = [1, 9, 17, 25, 33, 49, 65]
  private static let sources = (0..<4).reduce(#filePath) { path, _ in File.split(path).parent }
  private static let frameworkModules = ["Support", "Animation", "Views", "SwiftUI", "Bridge"]

  /// - Returns: For each site, such as `Badge.swift:42`.
  static func lookUp(_ sites: [CodeSite?]) -> [String?] {
    let addresses = sites.flatMap { site -> ArraySlice<UInt> in
      if case .stack(let stack) = site { stack.prefix(deepestCall) } else { [] }
    }
    let callers = addresses.isEmpty ? [:] : callers(at: Set(addresses))
    return sites.map { site in
      switch site {
      case nil: return nil
      case .line(let file, let number): return "\(File.split("\(file)").leaf):\(number)"
      case .stack(let stack):
        return line(among: stack.compactMap { callers[$0] })
      }
    }
  }

  private static func line(among callers: [Caller]) -> String? {
    var isInManagedSetter = false
    for caller in callers {
      switch caller {
      case .framework: break
      case .managedSetter: isInManagedSetter = true
      case .user where isInManagedSetter: isInManagedSetter = false
      case .user(let line): return line
      }
    }
    return nil
  }

  private static func callers(at addresses: Set<UInt>) -> [UInt: Caller] {
    guard let program = Program.all.first(where: { $0.range.contains(ownAddress) }) else {
      return [:]
    }
    let inside = addresses.filter(program.range.contains).ordered(by: <)
    let offsets = inside.flatMap { address in
      stepsBack.map { String(address &- $0 &- program.range.lowerBound, radix: 16) }
    }
    // It answers each with two lines: the symbol, and the place.
    let lines = (try? run(["addr2line", "--functions", "--exe", program.path] + offsets)) ?? []
    let answers = stride(from: 1, to: lines.count, by: 2).map {
      (symbol: lines[$0 - 1], place: lines[$0])
    }
    let callers = stride(from: 0, to: answers.count, by: stepsBack.count).map { start in
      let symbol = answers[start].symbol
      let nearby = answers[start...].prefix(stepsBack.count).prefix { $0.symbol == symbol }
      return caller(symbol: symbol, places: nearby.map(\.place))
    }
    return Dictionary(uniqueKeysWithValues: zip(inside, callers))
  }

  private static func caller(symbol: String, places: [String]) -> Caller {
    if symbol.contains("_setManagedValue") { return .managedSetter }
    for place in places {
      guard let line = place.firstMatch(of: /[^\/]+\.swift:[1-9][0-9]*/)?.output else { continue }
      if place.hasPrefix(sources + "/Testing/") { return .user(line: nil) }
      let isOurs = ["Apple", "Pixels", "Unedited"].contains { place.hasPrefix("\(sources)/\($0)/") }
      return isOurs ? .framework : .user(line: String(line))
    }
    // Code that the compiler wrote, such as a protocol's thunk, is in a file but on no line.
    if places.contains(where: { $0.contains("/") }) { return .framework }
    // A Swift symbol begins with the length of its module's name, and that name.
    guard let module = symbol.prefixMatch(of: /\$s[0-9]+([A-Za-z_]+)/)?.1 else { return .framework }
    let isOurs = frameworkModules.contains { module.hasPrefix("Onionskin" + $0) }
    return isOurs ? .framework : .user(line: nil)
  }

  /// An address in this module, which is linked into one file with the tests.
  private static var ownAddress: UInt { UInt(bitPattern: #dsohandle) }

  private static func run(_ words: [String]) throws -> [String] {
    let process = Process()
    let pipe = Pipe()
    process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
    process.arguments = words
    process.standardInput = FileHandle.nullDevice
    process.standardOutput = pipe
    process.standardError = FileHandle.nullDevice
    try process.run()
    let output = try pipe.fileHandleForReading.readToEnd() ?? Data()
    return String(decoding: output, as: UTF8.self).split(separator: "\n").map(String.init)
  }
}

/// A file of code, and the addresses at which the process has it.
private struct Program {
  let path: String
  var range: Range<UInt>

  /// Each line of the map is `start-end permissions offset device inode path`.
  static var all: [Program] {
    // Foundation would stop at the first short read, and so give only the first page.
    let map = String(decoding: (try? File.read("/proc/self/maps")) ?? [], as: UTF8.self)
    var programs: [Program] = []
    for line in map.split(separator: "\n") {
      let ends = line.prefix { $0 != " " }.split(separator: "-").compactMap { UInt($0, radix: 16) }
      let path = String(line.drop { $0 != "/" })
      guard ends.count == 2, !path.isEmpty else { continue }
      if let last = programs.last, last.path == path {
        programs[programs.count - 1].range = last.range.lowerBound..<ends[1]
      } else {
        programs.append(Program(path: path, range: ends[0]..<ends[1]))
      }
    }
    return programs
  }
}
