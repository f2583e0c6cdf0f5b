import OnionskinFiles
import OnionskinSupport

/// Finds images, colours and data by name, as they would be found in a built app.
enum Resources {
  /// A folder that holds resources.
  private struct Place {
    let path: String
    /// Whether its loose files would be missing on iOS, since the manifest does not declare them.
    var lacksDeclaration = false
  }

  /// A target's bundle is `Package_Target` and one of these, by SwiftPM's build system.
  private static let declaredSuffixes = [".resources", ".bundle"]
  /// The folder in which the plugin links to a target's other files.
  private static let undeclaredName = "Undeclared"

  private static let catalogs = Locked<[String: [AssetCatalog]]>([:])
  private static let images = Locked<[[String]: ImageSet]>([:])

  /// The plugin's own folder for each target, in a fixed order.
  private static let pluginFolders: [String] = {
    func search(_ folder: String, depth: Int) -> [String] {
      if File.split(folder).leaf == "OnionskinPlugin" { return [folder] }
      return depth == 0 ? [] : entries(of: folder).flatMap { search($0, depth: depth - 1) }
    }
    // From .build/triple/debug to .build/plugins/outputs/package/target/destination/plugin.
    let parents = sequence(first: Bundle.main.bundlePath) { File.split($0).parent }
    let outputs = parents.prefix(4).map { $0 + "/plugins/outputs" }.first(where: File.isDirectory)
    return outputs.map { search($0, depth: 4) } ?? []
  }()

  /// On Linux no target is the app, so the main bundle stands for the resources of them all.
  private static let foldersOfApp: [String] = {
    let program = Bundle.main.bundlePath
    let declared = entries(of: program).filter { declaredSuffixes.contains(where: $0.hasSuffix) }
    return [program] + declared + pluginFolders.map { $0 + "/" + undeclaredName }
  }()

  /// The bundle that a module would have as a framework; nil if the plugin found nothing for it.
  fileprivate static func bundle(ofModule name: String) -> Bundle? {
    pluginFolders.map { "\($0)/\(name).all" }.first(where: File.isDirectory).flatMap(
      Bundle.init(path:))
  }

  /// The paths of what a folder holds, sorted.
  static func entries(of folder: String) -> [String] {
    ((try? Folder.names(in: folder)) ?? []).sorted().map { folder + "/" + $0 }
  }

  private static func places(of bundle: Bundle?) -> [Place] {
    let path = (bundle ?? .main).bundlePath
    if path == Bundle.main.bundlePath { return foldersOfApp.map { Place(path: $0) } }
    let leaf = File.split(path).leaf
    if leaf == undeclaredName { return [Place(path: path, lacksDeclaration: true)] }
    let own = pluginFolders.filter { folder in
      let target = folder.split(separator: "/").suffix(3).first ?? ""
      return declaredSuffixes.contains { leaf.hasSuffix("_\(target)\($0)") }
    }
    let undeclared = own.map { $0 + "/" + undeclaredName }
    return [Place(path: path)] + undeclared.map { Place(path: $0, lacksDeclaration: true) }
  }

  fileprivate static func paths(in bundle: Bundle?) -> [String] {
    places(of: bundle).flatMap { entries(of: $0.path) }
  }

  /// The folders in a bundle's catalogues that hold an asset of some kind.
  private static func assets(named name: String, kinds: [String], in bundle: Bundle?) -> [Asset] {
    let all = places(of: bundle).flatMap { place in
      catalogs.withLock { known in
        let found =
          known[place.path]
          ?? entries(of: place.path).filter { $0.hasSuffix(".xcassets") }.map(AssetCatalog.init)
        known[place.path] = found
        return found
      }
    }
    return kinds.flatMap { kind in all.flatMap { $0.assets(named: name, kind: kind) } }
  }

  /// The one asset of a name; nil if there is none.
  /// - Throws: If several differ, as it is then not known which iOS would take.
  static func asset(named name: String, kinds: [String], in bundle: Bundle?) throws -> Asset? {
    let found = assets(named: name, kinds: kinds, in: bundle)
    guard let first = found.first else { return nil }
    guard let other = found.dropFirst().first(where: { !$0.hasSameFiles(as: first) }) else {
      return first
    }
    throw ambiguity(of: name, first.path, other.path)
  }

  private static func ambiguity(of name: String, _ first: String, _ second: String) -> Problem {
    Problem(
      "Both \(first) and \(second) have the name '\(name)'. Rename one, or load it from its target's Bundle.module."
    )
  }

  static func image(named name: String, in bundle: Bundle?) -> ImageSet? {
    if name.hasPrefix("/") { return ImageSet(filesLike: name) }
    let key = [(bundle ?? .main).bundlePath, name]
    if let known = images.withLock({ $0[key] }) { return known }
    guard !name.isEmpty, let found = findImage(named: name, in: bundle) else { return nil }
    images.withLock { $0[key] = found }
    return found
  }

  private static func findImage(named name: String, in bundle: Bundle?) -> ImageSet? {
    do {
      let kinds = ["imageset", "symbolset"]
      for name in [name, ImageFileName(name).stem] {
        guard let asset = try asset(named: name, kinds: kinds, in: bundle) else { continue }
        // An asset whose slots are all empty is not built.
        if let images = try ImageSet(asset) { return images }
      }
      return try looseImage(named: name, in: bundle)
    } catch {
      return ImageSet(Flaw(damage: error))
    }
  }

  private static func looseImage(named name: String, in bundle: Bundle?) throws -> ImageSet? {
    let found = places(of: bundle).compactMap { place in
      let files = ImageFileName(place.path + "/" + name).existingFiles
      return files.isEmpty ? nil : (place: place, paths: files.map(\.path))
    }
    guard let (place, paths) = found.first else { return nil }
    guard !place.lacksDeclaration else {
      throw Problem(
        "\(File.absolute(paths[0])) is in the target's folder, but not in its bundle. Add it to the target's `resources` in Package.swift."
      )
    }
    for other in found.dropFirst() where contents(of: other.paths) != contents(of: paths) {
      throw ambiguity(of: name, File.absolute(paths[0]), File.absolute(other.paths[0]))
    }
    return ImageSet(filesLike: place.path + "/" + name)
  }

  static func contents(of paths: [String]) -> [[UInt8]?] { paths.map { try? File.read($0) } }
}

extension Bundle {
  /// The paths of what lies at the top of a bundle, as `UIImage(named:in:with:)` sees it.
  package static func resourcePaths(in bundle: Bundle?) -> [String] { Resources.paths(in: bundle) }

  /// Takes the place of `init(for:)`, as the corrections of `Timer` do for its members. Linux links
  /// all targets into one program, so Foundation's own finds none of their files.
  @usableFromInline
  @_silgen_name("$s10Foundation6BundleC3forACyXlXp_tcfC")
  static func holding(_ someClass: AnyClass) -> Bundle {
    let module = String(reflecting: someClass).prefix { $0 != "." }
    return Resources.bundle(ofModule: String(module)) ?? .main
  }
}

/// The name of an image file, such as `dot@2x~ipad.png`, whose suffixes may be left out.
private struct ImageFileName {
  /// Those that are tried if the name has none.
  private static let usualExtensions = [".png", ".jpg", ".jpeg", ".heic"]
  private static let otherExtensions = [".gif", ".webp", ".tiff", ".tif", ".bmp", ".ico"]

  /// The name without its extension.
  let stem: String
  private let extensions: [String]

  init(_ name: String) {
    let own = (Self.usualExtensions + Self.otherExtensions).first {
      name.lowercased().hasSuffix($0)
    }
    stem = String(name.dropLast(own?.count ?? 0))
    extensions = own.map { [String(name.suffix($0.count))] } ?? [""] + Self.usualExtensions
  }

  /// The files for each scale and device, with the first extension that has any.
  var existingFiles: [(path: String, traits: ImageTraits)] {
    let files = extensions.lazy.map { ending in
      let suffixes = ["", "@1x", "@2x", "@3x"].flatMap { [$0, $0 + "~iphone", $0 + "~ipad"] }
      return suffixes.map { stem + $0 }.filter { Self.isFile($0 + ending) }.map {
        (path: $0 + ending, traits: Self.traits(of: $0))
      }
    }
    return files.first { !$0.isEmpty } ?? []
  }

  private static func isFile(_ path: String) -> Bool {
    File.exists(path) && !File.isDirectory(path)
  }

  private static func traits(of stem: String) -> ImageTraits {
    let idiom = ["iphone", "ipad"].first { stem.hasSuffix("~" + $0) }
    let rest = stem.dropLast(idiom.map { $0.count + 1 } ?? 0)
    var traits = ImageTraits()
    traits.values[.idiom] = idiom
    traits.scale = rest.hasSuffix("@3x") ? 3 : (rest.hasSuffix("@2x") ? 2 : 1)
    return traits
  }
}

extension ImageSet {
  /// A file and its twins for other scales and devices; nil if there are none.
  init?(filesLike path: String) {
    let files = ImageFileName(path).existingFiles
    guard !files.isEmpty else { return nil }
    self.init(
      variants: files.map { path, traits in
        Variant(traits, ImageRecipe(.reading(path), scale: traits.scale ?? 1))
      })
  }
}

extension CGImage {
  /// The image in a file, or else a placeholder whose flaw says why there is none.
  static func reading(_ path: String) -> CGImage {
    do {
      return decoding(try File.read(path), path: File.absolute(path))
    } catch {
      return placeholder(for: Flaw(damage: error))
    }
  }
}
