// swift-tools-version: 6.2
// 6.2 is the first version that lets a dependency keep the optimisation flag below.
import PackageDescription

let isStrict = Context.environment["ONIONSKIN_STRICT"] == "1"
let isChecked = Context.environment["ONIONSKIN_CHECKED"] == "1"

// Every client compiles these modules, so they go in few batches, and without debug information
// unless ONIONSKIN_CHECKED=1. ONIONSKIN_STRICT=1 makes warnings errors.
let quickToCompile =
  ["-driver-batch-size-limit", "100"] + (isChecked ? [] : ["-Xfrontend", "-gnone"])
let quick: [SwiftSetting] = [.unsafeFlags(quickToCompile, .when(configuration: .debug))]
let common: [SwiftSetting] = quick + (isStrict ? [.treatAllWarnings(as: .error)] : [])

// Unoptimised pixel code is hundreds of times slower, so it is optimised in debug builds too, as is
// the layer engine. That takes about four times as long to compile, so the rest is not.
// ONIONSKIN_CHECKED=1 puts back the assertions and bounds checks that this turns off.
let checks = isChecked ? ["-assert-config", "Debug"] : []
let optimised: [SwiftSetting] = [.unsafeFlags(["-O"] + checks, .when(configuration: .debug))]

// Run-time checks for overlapping access are a large share of these modules' small methods.
let exclusive: [SwiftSetting] = [.unsafeFlags(["-enforce-exclusivity=unchecked"])]

// A manifest sees only the host's processor, so a build for another sets ONIONSKIN_PORTABLE=1.
#if arch(x86_64)
  let hasWideKernels = Context.environment["ONIONSKIN_PORTABLE"] != "1"
#else
  let hasWideKernels = false
#endif
func wideKernels(_ name: String, features: [String]) -> [SwiftSetting] {
  hasWideKernels ? [.unsafeFlags(features.flatMap { ["-Xcc", "-m" + $0] }), .define(name)] : []
}
let avx2 = wideKernels("AVX2_KERNELS", features: ["avx2", "bmi", "bmi2"])
let avx512 =
  avx2 + wideKernels("AVX512_KERNELS", features: ["avx512f", "avx512vl", "avx512bw", "avx512dq"])

/// A folder of Sources and of Tests. docs/architecture.md says what each module does.
enum Group: String {
  case pixels = "Pixels"
  case apple = "Apple"
  case unedited = "Unedited"
  case testing = "Testing"
  case examples = "Examples"

  func path(of target: String) -> String { "Sources/\(rawValue)/\(target)" }

  func module(
    _ name: String, imports: [String], others: [Target.Dependency] = [],
    settings: [SwiftSetting] = []
  ) -> Target {
    .target(
      name: "Onionskin" + name, dependencies: modules(imports) + others,
      path: path(of: "Onionskin" + name), swiftSettings: common + settings)
  }

  func executable(_ name: String, imports: [String]) -> Target {
    .executableTarget(
      name: name, dependencies: modules(imports), path: path(of: name), swiftSettings: common)
  }

  func tests(_ name: String, also imports: [String] = []) -> Target {
    tests(name, dependencies: modules([name] + imports) + ["TestSupport"])
  }

  func tests(_ name: String, dependencies: [Target.Dependency]) -> Target {
    .testTarget(
      name: "Onionskin\(name)Tests", dependencies: dependencies,
      path: "Tests/\(rawValue)/Onionskin\(name)Tests",
      // The tests of causes look up their own lines in the debug information.
      swiftSettings: name == "Causes" ? [] : quick)
  }
}

func modules(_ names: [String]) -> [Target.Dependency] {
  names.map { .target(name: "Onionskin" + $0) }
}

func pixelTargets(in group: Group) -> [Target] {
  [
    .target(name: "CCPU", path: group.path(of: "CCPU")),
    group.module("Support", imports: [], settings: optimised),
    .target(name: "CFiles", path: group.path(of: "CFiles")),
    group.module("Files", imports: ["Support"], others: ["CFiles"]),
    group.module("Point", imports: [], settings: optimised),
    group.module("Geometry", imports: ["Support", "Point"], settings: optimised),
    group.module("Motion", imports: ["Geometry"], settings: optimised),
    group.module("Image", imports: ["Support"], settings: optimised),
    group.module("Levels", imports: [], settings: optimised),
    group.module("Drawing", imports: ["Geometry", "Image", "Levels"], settings: optimised),
    group.module("RasterAVX2", imports: ["Levels"], settings: optimised + avx2),
    group.module("RasterAVX512", imports: ["Levels"], settings: optimised + avx512),
    group.module(
      "Raster", imports: ["Drawing", "RasterAVX2", "RasterAVX512"], others: ["CCPU"],
      settings: optimised + exclusive),
    .systemLibrary(
      name: "Clibpng", path: group.path(of: "Clibpng"),
      providers: [.apt(["libpng-dev", "zlib1g-dev"])]),
    .target(
      name: "CPNG", dependencies: ["Clibpng"], path: group.path(of: "CPNG"),
      linkerSettings: [.linkedLibrary("png")]),
    group.module(
      "PNG", imports: ["Image", "Files"], others: ["CPNG", "Clibpng"], settings: optimised),
    group.module("Text", imports: ["Drawing", "Files"]),
    group.tests("Support"),
    group.tests("Files"),
    group.tests("Geometry"),
    group.tests("Motion"),
    group.tests("Drawing"),
    group.tests("Raster", also: ["Diff"]),
    group.tests("PNG"),
  ]
}

func appleTargets(in group: Group) -> [Target] {
  [
    group.module("Graphics", imports: ["Raster", "PNG", "Text"], settings: optimised),
    .target(name: "CClock", path: group.path(of: "CClock")),
    group.module(
      "Animation", imports: ["Motion", "Graphics"], others: ["CClock"],
      settings: optimised + exclusive),
    group.module("Layout", imports: ["Support"], settings: optimised + exclusive),
    group.module("Views", imports: ["Animation", "Layout"], settings: exclusive),
    group.module("Layers", imports: ["Views"]),
    group.module("Combine", imports: ["Animation"]),
    group.module("ViewProtocol", imports: ["Animation"]),
    group.module("SwiftUI", imports: ["Layers", "Combine", "ViewProtocol"], settings: exclusive),
    group.tests("Layers"),
    group.tests("Combine"),
    group.tests("SwiftUI", also: ["Testing"]),
    // One set of iOS-style sources, compiled in both language modes.
    .target(
      name: "Ported", dependencies: modules(["Layers"]), path: "Tests/Apple/Ported",
      swiftSettings: [.swiftLanguageMode(.v5)]),
    .target(
      name: "PortedSwift6", dependencies: modules(["Layers"]), path: "Tests/Apple/PortedSwift6"),
    .testTarget(
      name: "PortedTests", dependencies: modules(["Testing"]) + ["Ported", "TestSupport"],
      path: "Tests/Apple/PortedTests"),
  ]
}

func uneditedTargets(in group: Group) -> [Target] {
  [
    group.module("Bridge", imports: ["Layers"]),
    group.module("Lexer", imports: [], settings: optimised),
    group.module("Rewriter", imports: ["Lexer"]),
    group.executable("onionskin-rewrite", imports: ["Rewriter"]),
    .plugin(
      name: "OnionskinPlugin", capability: .buildTool(), dependencies: ["onionskin-rewrite"],
      path: group.path(of: "OnionskinPlugin")),
    group.tests("Rewriter", dependencies: modules(["Rewriter"])),
    // Tests that are written as for iOS, and compiled through the plugin in both language modes.
    .testTarget(
      name: "UneditedTests",
      dependencies: modules(["Testing", "Bridge", "SwiftUI"]) + ["TestSupport"],
      path: "Tests/Unedited/UneditedTests", sources: ["Linux.swift"],
      swiftSettings: [.swiftLanguageMode(.v5)], plugins: ["OnionskinPlugin"]),
    .target(
      name: "UneditedSwift6", dependencies: modules(["Bridge", "SwiftUI"]),
      path: "Tests/Unedited/UneditedSwift6", sources: ["Linux.swift"],
      plugins: ["OnionskinPlugin"]),
  ]
}

func testingTargets(in group: Group) -> [Target] {
  [
    group.module("Diff", imports: ["PNG", "Raster"], settings: optimised),
    group.module("Results", imports: ["Diff"]),
    .target(name: "CPage", path: group.path(of: "CPage"), exclude: ["Page"]),
    group.module("Report", imports: ["Results"], others: ["CPage"]),
    group.module("Inspection", imports: ["Animation"]),
    group.module("Causes", imports: ["Animation", "Results"]),
    group.module("Goldens", imports: ["Results", "Causes", "Inspection", "Layers"]),
    group.module("Assertions", imports: ["Goldens", "Report"]),
    group.module("Testing", imports: ["Assertions", "ViewProtocol"]),
    group.module("XCTest", imports: ["Assertions", "ViewProtocol"]),
    group.module("CommandLine", imports: ["Goldens", "Report"]),
    group.tests("Diff"),
    group.tests("Results"),
    group.tests("Causes", also: ["Catalog"]),
    group.tests("Goldens"),
    group.tests("Report"),
    group.tests("Testing", also: ["Effects"]),
    group.tests("XCTest", also: ["SwiftUI"]),
    group.tests("CommandLine", dependencies: ["Fuzzing"]),
  ]
}

func exampleTargets(in group: Group) -> [Target] {
  [
    group.module("Effects", imports: ["Layers", "Motion", "Drawing"], settings: optimised),
    group.module("Catalog", imports: ["Effects", "Goldens"]),
    group.module("CatalogCommands", imports: ["Catalog", "CommandLine"]),
    group.executable("onionskin", imports: ["CatalogCommands"]),
    group.executable("onionskin-bench", imports: ["Effects", "Goldens", "Report", "SwiftUI"]),
    group.tests("Effects"),
    group.tests("Catalog"),
    group.tests("Scenario", dependencies: modules(["Catalog", "Testing"])),
  ]
}

let testHelpers: [Target] = [
  .target(
    name: "TestSupport", dependencies: modules(["Goldens"]), path: "Tests/TestSupport",
    swiftSettings: quick + optimised),
  .target(
    name: "Fuzzing", dependencies: modules(["CatalogCommands", "Rewriter"]) + ["TestSupport"],
    path: "Tests/Fuzzing"),
]

/// Each library, and the modules that it brings besides its own. Rewritten files import Bridge.
let libraries: KeyValuePairs<String, [String]> = [
  "Testing": ["Bridge"], "XCTest": ["Bridge"], "Layers": ["Bridge"], "Combine": ["Bridge"],
  "SwiftUI": ["Combine", "Bridge"], "Effects": [], "Geometry": [], "Motion": [],
  "Drawing": [], "Raster": [], "Diff": [],
]

let products: [Product] =
  libraries.map { name, others in
    .library(name: "Onionskin" + name, targets: ([name] + others).map { "Onionskin" + $0 })
  } + ["onionskin", "onionskin-bench"].map { .executable(name: $0, targets: [$0]) }
  + [.plugin(name: "OnionskinPlugin", targets: ["OnionskinPlugin"])]

let targets: [[Target]] = [
  pixelTargets(in: .pixels), appleTargets(in: .apple), uneditedTargets(in: .unedited),
  testingTargets(in: .testing), exampleTargets(in: .examples), testHelpers,
]

let package = Package(name: "Onionskin", products: products, targets: targets.flatMap { $0 })
