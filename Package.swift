// swift-tools-version: 6.2
// 6.2 is the first version that lets a dependency keep the optimisation flag below.
import PackageDescription

// ONIONSKIN_STRICT=1 makes warnings errors.
let common: [SwiftSetting] =
  Context.environment["ONIONSKIN_STRICT"] == "1" ? [.treatAllWarnings(as: .error)] : []

// Unoptimised pixel code is hundreds of times slower, so it is optimised in debug builds too.
// ONIONSKIN_CHECKED=1 puts back the assertions and bounds checks that this turns off.
let checks = Context.environment["ONIONSKIN_CHECKED"] == "1" ? ["-assert-config", "Debug"] : []
let optimised: [SwiftSetting] = [.unsafeFlags(["-O"] + checks, .when(configuration: .debug))]

// Run-time checks for overlapping access are a large share of these modules' small methods.
let exclusive: [SwiftSetting] = [.unsafeFlags(["-enforce-exclusivity=unchecked"])]

#if arch(x86_64)
  let wide: [SwiftSetting] = [
    .unsafeFlags(["-Xcc", "-mavx2", "-Xcc", "-mbmi", "-Xcc", "-mbmi2"]), .define("WIDE_KERNELS"),
  ]
#else
  let wide: [SwiftSetting] = []
#endif

func modules(_ names: [String]) -> [Target.Dependency] {
  names.map { .target(name: "Onionskin" + $0) }
}

func module(
  _ name: String, imports: [String], others: [Target.Dependency] = [], resources: [Resource]? = nil,
  settings: [SwiftSetting] = []
) -> Target {
  .target(
    name: "Onionskin" + name, dependencies: modules(imports) + others, resources: resources,
    swiftSettings: common + settings)
}

func tests(_ name: String, also imports: [String] = []) -> Target {
  .testTarget(
    name: "Onionskin\(name)Tests", dependencies: modules([name] + imports) + ["TestSupport"])
}

let page = ["index.html", "report.css", "png.js", "viewer.js", "timeline.js", "report.js"]
let libraries = [
  "Testing", "XCTest", "Layers", "Effects", "Geometry", "Motion", "Drawing", "Raster", "Diff",
]

let package = Package(
  name: "Onionskin",
  products: libraries.map { .library(name: "Onionskin" + $0, targets: ["Onionskin" + $0]) }
    + ["onionskin", "onionskin-bench"].map { .executable(name: $0, targets: [$0]) },
  targets: [
    .systemLibrary(name: "Clibpng", providers: [.apt(["libpng-dev", "zlib1g-dev"])]),
    .target(name: "CPNG", dependencies: ["Clibpng"], linkerSettings: [.linkedLibrary("png")]),
    .target(name: "CCPU"),

    module("Support", imports: [], settings: optimised),
    module("Geometry", imports: ["Support"], settings: optimised),
    module("Motion", imports: ["Geometry"], settings: optimised),
    module("Drawing", imports: ["Geometry"], settings: optimised),
    module("RasterAVX2", imports: [], settings: optimised + wide),
    module(
      "Raster", imports: ["Drawing", "RasterAVX2"], others: ["CCPU"],
      settings: optimised + exclusive),
    module("Layers", imports: ["Motion", "Drawing"], settings: optimised + exclusive),
    module("Diff", imports: ["Raster"], others: ["CPNG", "Clibpng"], settings: optimised),
    module("Goldens", imports: ["Diff", "Layers"], settings: optimised),
    module("Report", imports: ["Goldens"], resources: page.map { .embedInCode("Page/" + $0) }),
    module("Assertions", imports: ["Report"]),
    module("Testing", imports: ["Assertions"]),
    module("XCTest", imports: ["Assertions"]),
    module("Effects", imports: ["Layers", "Motion", "Drawing"], settings: optimised),
    module("Catalog", imports: ["Effects", "Goldens"]),
    module("CommandLine", imports: ["Catalog", "Report"]),
    .executableTarget(
      name: "onionskin", dependencies: modules(["CommandLine"]), swiftSettings: common),
    .executableTarget(
      name: "onionskin-bench", dependencies: modules(["Effects", "Goldens"]), swiftSettings: common),

    .target(
      name: "TestSupport", dependencies: modules(["Goldens"]), path: "Tests/TestSupport",
      swiftSettings: optimised),
    tests("Support"),
    tests("Geometry"),
    tests("Motion"),
    tests("Drawing"),
    tests("Raster", also: ["Diff"]),
    tests("Layers"),
    tests("Diff"),
    tests("Goldens"),
    tests("Report"),
    tests("Testing", also: ["Effects"]),
    tests("Effects"),
    tests("Catalog"),
    .testTarget(name: "OnionskinScenarioTests", dependencies: modules(["Catalog", "Testing"])),
    // One set of iOS-style sources, compiled in both language modes.
    .target(
      name: "Ported", dependencies: modules(["Layers"]), path: "Tests/Ported",
      swiftSettings: [.swiftLanguageMode(.v5)]),
    .target(name: "PortedSwift6", dependencies: modules(["Layers"]), path: "Tests/PortedSwift6"),
    .testTarget(name: "PortedTests", dependencies: modules(["Testing"]) + ["Ported"]),
    .target(
      name: "Fuzzing", dependencies: modules(["CommandLine"]) + ["TestSupport"],
      path: "Tests/Fuzzing"),
    .testTarget(name: "OnionskinCommandLineTests", dependencies: ["Fuzzing"]),
  ]
)
