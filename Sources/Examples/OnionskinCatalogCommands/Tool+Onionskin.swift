import OnionskinCommandLine

extension Tool {
  /// The `onionskin` executable: the commands for any package, and those for the catalogue.
  package static let onionskin: Tool = Tool(groups: [
    (
      "For your goldens",
      [.initialize, .preview, .review, .accept, .update, .list, .export, .report]
    ),
    ("For images from any tool", [.diff]),
    ("For the built-in examples", [.render, .check, .inspect]),
  ])
}
