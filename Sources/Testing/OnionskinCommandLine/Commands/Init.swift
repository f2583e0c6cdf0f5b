import OnionskinFiles
import OnionskinGoldens
import OnionskinSupport

extension Command {
  package static let initialize = Command(
    name: "init",
    summary:
      "Set a package up for golden tests, or make one for an Xcode project's source folders.\nIt shows each change, edits none of your source, and overwrites no file.",
    operands: "[PACKAGE | FOLDER...]", operandCount: 0...Int.max,
    options: [
      Option(
        "--target", "NAME", repeats: true,
        "A target to test. Default: each that imports UIKit, SwiftUI or the like."),
      Option(
        "--output", "DIR", alias: "-o",
        "Where the package for source folders goes. Default: \(FolderSetup.defaultFolder)."),
      Option("--url", "URL", "Onionskin's repository. Default: the checkout that built this tool."),
      Option(
        "--from", "VERSION", "The earliest version to accept from it. Default: the branch main."),
      .dryRun,
    ],
    examples: [
      "--url https://example.com/Onionskin.git --from 1.1.0", "../Spinner --dry-run",
      "App/Buttons App/Loaders",
    ]
  ) { arguments, console in
    let plan = try plan(for: arguments)
    guard !plan.changes.isEmpty else {
      console.say("\(plan.root.path) is set up already. Nothing was changed.")
      return .success
    }
    console.print(plan.description)
    guard !arguments.has("--dry-run") else {
      console.say("Nothing was changed.")
      return .success
    }
    try plan.carryOut()
    console.say(
      """
      Next, in \(plan.root.path):
        swift test                    # fails, as there is no golden yet
        swift run onionskin accept    # writes the golden, to look at and commit
        swift run onionskin preview   # plays it
      """, tint: .green)
    return .success
  }

  private static func plan(for arguments: Arguments) throws -> SetupPlan {
    let origin = try Origin(url: arguments.text("--url"), version: arguments.text("--from"))
    let targets = try arguments.all("--target", expecting: "a name") { $0 }
    let folders = arguments.operands
    let isPackage = folders.count == 1 && File.exists(folders[0] + "/Package.swift")
    guard folders.isEmpty || isPackage else {
      guard targets.isEmpty else { throw Problem("--target is for a package, not for folders.") }
      let output = arguments.text("--output") ?? FolderSetup.defaultFolder
      return try FolderSetup(folders: folders, output: output, origin: origin).plan()
    }
    guard !arguments.has("--output") else { throw Problem("--output needs source folders.") }
    guard let root = folders.first ?? Workspace.packageRoot(above: ".") else {
      throw Problem(
        "There is no Package.swift here. For an Xcode project, name its source folders: onionskin init App/Buttons"
      )
    }
    return try PackageSetup(root: root, targetNames: targets, origin: origin).plan()
  }
}
