import OnionskinLexer

/// What the files of one target declare, for the rules that must look beyond one file.
struct Module {
  /// A type or an extension, and the file that it is in.
  struct Place {
    let file: SourceFile
    let type: TypeDeclaration
    /// Whether it is marked `@objcMembers`, or inherits from or extends a class that is.
    fileprivate(set) var hasObjectiveCMembers = false

    var superclassName: String? { type.inherited.first.map { file.tokens[$0].text } }

    /// Whether Objective-C could see a member.
    func exposes(_ member: Member) -> Bool {
      guard member.isFunction || member.isProperty, !member.heading.has("@nonobjc") else {
        return false
      }
      let isImplied = hasObjectiveCMembers || (type.heading.has("@objc") && !isClass)
      return member.heading.has("@objc", "@IBAction", "@IBOutlet", "@IBInspectable", "@NSManaged")
        || (isImplied && !member.heading.isPrivate)
    }

    var isClass: Bool { type.keyword == "class" }
    var isExtension: Bool { type.keyword == "extension" }
    var isProtocol: Bool { type.keyword == "protocol" }
  }

  /// One member, and where it is declared.
  struct Entry {
    let place: Place
    let member: Member

    var isExposed: Bool { place.exposes(member) }
    var isOptional: Bool { place.isProtocol && member.heading.has("optional") }
    var objectiveCName: String { member.objectiveCName(in: place.file.tokens) }
  }

  /// Apple's classes that are no `ObjCObject` here, being immutable or never subclassed.
  private static let plainClasses: Set<String> = [
    "UIColor", "UIImage", "UIFont", "UITouch", "UIEvent", "UIAction", "CAMediaTimingFunction",
    "CATransaction",
  ]

  let places: [Place]
  private let placesByName: [String: [Place]]
  private let entriesByName: [String: [Entry]]
  /// What each type alias stands for; more than one name if `#if` chooses between them.
  private let aliases: [String: [String]]

  init(_ files: [SourceFile]) {
    let files = files.filter { $0.omission == nil }
    let aliases = Dictionary(files.flatMap(\.aliases).map { ($0, [$1]) }, uniquingKeysWith: +)
    var places = files.flatMap { file in
      file.types.filter { !file.isBlank($0.closingBrace) }.map { Place(file: file, type: $0) }
    }
    let draft = Module(places, aliases: aliases)
    for (index, place) in places.enumerated() {
      let classes = place.isExtension ? draft.classes(extendedBy: place) : [place]
      places[index].hasObjectiveCMembers = draft.lineage(of: classes).contains {
        $0.type.heading.has("@objcMembers")
      }
    }
    self.init(places, aliases: aliases)
  }

  private init(_ places: [Place], aliases: [String: [String]]) {
    self.places = places
    self.aliases = aliases
    placesByName = Dictionary(grouping: places) { $0.type.name.lastComponent }
    let entries = places.flatMap { place in
      place.type.members.map { Entry(place: place, member: $0) }
    }
    entriesByName = Dictionary(grouping: entries, by: \.member.name)
  }

  /// Every member of any type that has a name.
  func members(named name: String) -> [Entry] { entriesByName[name] ?? [] }

  /// More than one if `#if` chooses between them, or if they are nested or private.
  func classes(named name: String) -> [Place] { (placesByName[name] ?? []).filter(\.isClass) }

  /// The classes that an extension adds to; none if the class is another module's.
  func classes(extendedBy place: Place) -> [Place] {
    classes(named: place.type.name.lastComponent).filter { isExtension(place, of: $0) }
  }

  func extensions(of place: Place) -> [Place] {
    (placesByName[place.type.name] ?? []).filter { $0.isExtension && isExtension($0, of: place) }
  }

  private func isExtension(_ place: Place, of base: Place) -> Bool {
    place.type.path == base.type.path && (place.file === base.file || !base.type.heading.isPrivate)
  }

  /// A class, and its superclasses as far as they are in the module. Where several have one name,
  /// all of them count.
  func lineage(of places: [Place]) -> [Place] {
    var lineage = places
    var seen: Set<String> = []
    var index = 0
    while index < lineage.count {
      for name in superclassNames(of: lineage[index]) where seen.insert(name).inserted {
        lineage += classes(named: name)
      }
      index += 1
    }
    return lineage
  }

  /// The names of the other modules' classes that a class inherits from directly.
  func roots(of place: Place) -> [String] {
    lineage(of: [place]).flatMap(superclassNames).filter { name in
      placesByName[name]?.allSatisfy(\.isExtension) ?? true
    }
  }

  private func superclassNames(of place: Place) -> [String] {
    guard let name = place.superclassName else { return [] }
    // Subclasses of an alias of `NSObject` stay such, as only the word itself is rewritten.
    return aliases[name]?.filter { $0 != "NSObject" } ?? [name]
  }

  /// Whether a class is known to inherit from `ObjCObject`.
  func isObjectiveCClass(_ place: Place) -> Bool {
    place.isClass
      && roots(of: place).contains { name in
        let isApples =
          ["UI", "CA"].contains(name.prefix(2)) && name.prefix(3).allSatisfy(\.isUppercase)
        return name == "NSObject" || (isApples && !Self.plainClasses.contains(name))
      }
  }
}

extension String {
  /// `Inner`, of `Outer.Inner`.
  var lastComponent: String { String(split(separator: ".").last ?? "") }
}
