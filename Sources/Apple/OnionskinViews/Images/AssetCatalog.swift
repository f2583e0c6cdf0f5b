import OnionskinFiles
import OnionskinSupport

/// The names of the assets in an `.xcassets` folder.
struct AssetCatalog: Sendable {
  private var assets: [String: [Asset]] = [:]

  init(path: String) { addGroup(at: File.absolute(path), prefixes: [""], problem: nil, depth: 0) }

  /// - Parameter kind: The extension of the asset's folder, such as `imageset`.
  func assets(named name: String, kind: String) -> [Asset] { assets["\(name).\(kind)"] ?? [] }

  /// - Parameters:
  ///   - prefixes: What the names in the group may begin with. There are several only if it is not
  ///     known whether a group is a namespace.
  ///   - problem: Why that is not known.
  private mutating func addGroup(at path: String, prefixes: [String], problem: Problem?, depth: Int)
  {
    let assetSuffixes = [".imageset", ".colorset", ".dataset", ".symbolset", ".appiconset"]
    for child in Resources.entries(of: path) where File.isDirectory(child) {
      let name = File.split(child).leaf
      if assetSuffixes.contains(where: name.hasSuffix) {
        for prefix in prefixes {
          assets[prefix + name, default: []].append(Asset(path: child, problem: problem))
        }
        continue
      }
      // A link to a folder above would have no end.
      guard depth < Limits.depth, !(path + "/").hasPrefix(File.absolute(child) + "/") else {
        continue
      }
      let stem = name.hasSuffix(".spriteatlas") ? name.dropLast(".spriteatlas".count) : name[...]
      let inner = prefixes.map { $0 + stem + "/" }
      do {
        let own = try Self.isNamespace(child) ? inner : prefixes
        addGroup(at: child, prefixes: own, problem: problem, depth: depth + 1)
      } catch {
        let either = [prefixes[0], inner[inner.count - 1]]
        addGroup(at: child, prefixes: either, problem: Problem("\(error)"), depth: depth + 1)
      }
    }
  }

  private static func isNamespace(_ group: String) throws -> Bool {
    guard File.exists(group + "/" + AssetRecord.fileName) else { return false }
    let contents = try AssetRecord(inFolder: group)
    try contents.allowOnly(["info", "properties"])
    let properties = try contents.record("properties")
    try properties?.allowOnly(["provides-namespace"] + AssetRecord.buildSettings)
    return try properties?.flag("provides-namespace") ?? false
  }
}

/// The folder of one image, colour or piece of data in a catalogue.
struct Asset: Sendable {
  let path: String
  /// What is wrong with a group that holds it.
  fileprivate let problem: Problem?

  /// The entries of the list under a key of Contents.json, each with the traits that it is for,
  /// and the properties of the whole.
  /// - Parameters:
  ///   - key: The name of the list.
  ///   - keys: What an entry may have besides its traits.
  func entries(_ key: String, keys: [String]) throws -> (
    entries: [(record: AssetRecord, traits: ImageTraits)], properties: AssetRecord?
  ) {
    if let problem { throw problem }
    let contents = try AssetRecord(inFolder: path)
    try contents.allowOnly([key, "info", "properties"])
    guard let records = try contents.records(key) else { throw contents.problem("has no '\(key)'") }
    let entries = try records.compactMap { record in
      try record.allowOnly(keys + ImageTraits.keys)
      return try ImageTraits(record).map { (record: record, traits: $0) }
    }
    let filled = entries.filter { $0.record.has(keys[0]) }
    for (index, entry) in filled.enumerated()
    where filled[..<index].contains(where: { $0.traits == entry.traits }) {
      throw contents.problem("has two of its '\(key)' for the same scale, device and appearance")
    }
    return (filled, try contents.record("properties"))
  }

  /// The path of the file that an entry names.
  func file(of record: AssetRecord) throws -> String {
    let name = try record.text("filename") ?? ""
    guard !name.contains("/"), !name.isEmpty, File.exists(path + "/" + name) else {
      throw record.problem("names the file '\(name)', which is not in its folder")
    }
    return path + "/" + name
  }

  func hasSameFiles(as other: Asset) -> Bool {
    Resources.contents(of: Resources.entries(of: path))
      == Resources.contents(of: Resources.entries(of: other.path))
  }
}

/// An object in a catalogue's Contents.json. Whatever it cannot make sense of is an error, since to
/// pass over a key could change the picture.
struct AssetRecord {
  static let fileName = "Contents.json"
  /// Keys that say only how Xcode packs an asset.
  static let buildSettings = [
    "compression-type", "on-demand-resource-tags", "localizable", "generate-swift-asset-symbols",
  ]

  private enum JSON: Decodable {
    case text(String), number(Double), flag(Bool), list([JSON]), record([String: JSON]), null

    init(from decoder: any Decoder) throws {
      let value = try decoder.singleValueContainer()
      if value.decodeNil() {
        self = .null
      } else if let text = try? value.decode(String.self) {
        self = .text(text)
      } else if let flag = try? value.decode(Bool.self) {
        self = .flag(flag)
      } else if let number = try? value.decode(Double.self) {
        self = .number(number)
      } else if let list = try? decoder.unkeyedContainer(), list.count != nil {
        self = .list(try value.decode([JSON].self))
      } else {
        self = .record(try value.decode([String: JSON].self))
      }
    }
  }

  private let path: String
  private let fields: [String: JSON]

  private init(path: String, fields: [String: JSON]) {
    self.path = path
    self.fields = fields
  }

  init(inFolder folder: String) throws {
    path = folder + "/" + Self.fileName
    let data = Data(try File.read(path))
    guard let fields = try? JSONDecoder().decode([String: JSON].self, from: data) else {
      throw Problem("\(path) is not a valid JSON object. Restore it from version control.")
    }
    self.fields = fields
  }

  func problem(_ fault: String) -> Problem {
    Problem("\(path) \(fault). Correct it, or set the asset up again in Xcode.")
  }

  func has(_ key: String) -> Bool { fields[key] != nil }

  func allowOnly(_ keys: [String]) throws {
    guard let other = fields.keys.sorted().first(where: { !keys.contains($0) }) else { return }
    throw problem("has the key '\(other)', which Onionskin does not read there")
  }

  private func value<Value>(_ key: String, _ kind: String, _ read: (JSON) -> Value?) throws
    -> Value?
  {
    guard let field = fields[key] else { return nil }
    guard let value = read(field) else { throw problem("has a '\(key)' that is not \(kind)") }
    return value
  }

  func text(_ key: String) throws -> String? {
    try value(key, "text") { if case .text(let text) = $0 { text } else { nil } }
  }

  /// Text that must be one of some words.
  func choice(_ key: String, of words: [String]) throws -> String? {
    guard let word = try text(key) else { return nil }
    guard words.contains(word) else {
      throw problem("has the \(key) '\(word)', and not one of \(words.joined(separator: ", "))")
    }
    return word
  }

  func flag(_ key: String) throws -> Bool? {
    try value(key, "true or false") { if case .flag(let flag) = $0 { flag } else { nil } }
  }

  func number(_ key: String) throws -> Double? {
    try value(key, "a number") { if case .number(let number) = $0 { number } else { nil } }
  }

  func record(_ key: String) throws -> AssetRecord? { try value(key, "an object", record(from:)) }

  func records(_ key: String) throws -> [AssetRecord]? {
    try value(key, "a list of objects") { field in
      guard case .list(let list) = field else { return nil }
      let records = list.compactMap(record(from:))
      return records.count == list.count ? records : nil
    }
  }

  private func record(from field: JSON) -> AssetRecord? {
    if case .record(let fields) = field { AssetRecord(path: path, fields: fields) } else { nil }
  }
}

extension ImageTraits {
  /// These mark a variant for a watch, a Mac, a launch screen or another language than the usual.
  private static let keysOfOthers = ["subtype", "screen-width", "locale"]
  private static let plainAspects: [Aspect] = [.direction, .widthClass, .heightClass, .gamut]

  fileprivate static let keys =
    ["idiom", "scale", "appearances"] + plainAspects.map(\.rawValue) + keysOfOthers

  /// Nil if the entry is never chosen on a stage.
  fileprivate init?(_ entry: AssetRecord) throws {
    guard !Self.keysOfOthers.contains(where: entry.has) else { return nil }
    self.init()
    let idiom = try entry.choice("idiom", of: ["universal"] + Aspect.idiom.values)
    values[.idiom] = idiom == "universal" ? nil : idiom
    for aspect in Self.plainAspects {
      values[aspect] = try entry.choice(aspect.rawValue, of: aspect.values)
    }
    for appearance in try entry.records("appearances") ?? [] {
      try appearance.allowOnly(["appearance", "value"])
      let name = try appearance.choice("appearance", of: ["luminosity", "contrast"])
      guard let aspect = name.flatMap(Aspect.init), values[aspect] == nil,
        let value = try appearance.choice("value", of: aspect.values)
      else { throw entry.problem("has an appearance that is incomplete, or given twice") }
      values[aspect] = value
    }
    let scales = ["1x", "2x", "3x"]
    scale = try entry.choice("scale", of: scales).flatMap(scales.firstIndex).map { CGFloat($0 + 1) }
  }
}
