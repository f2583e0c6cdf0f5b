/// Bounds far above real use. Past one, work is refused rather than left to exhaust the machine.
@usableFromInline package enum Limits {
  /// Pixels along one side of a drawn frame.
  package static let frameSide = 16_384
  /// Pixels in a drawn frame, or in any image that must be held whole.
  package static let framePixels = 1 << 26
  /// Bytes from one row of a bitmap context to the next.
  package static let bytesPerRow = 1 << 19
  /// Copies of an image that tile a context.
  package static let tiles = 100_000
  /// Pixels in one row of a sheet's frames, which is held whole.
  package static let sheetRowPixels = 1 << 27
  /// Pixels in the sheet of a golden. A longer or larger film is stored as an animated PNG.
  package static let goldenSheetPixels = 1 << 24
  /// Bytes in a golden, past which recording it only warns.
  package static let welcomeGoldenBytes = 25_000_000
  /// Pixels along one side of a PNG file, which may be a sheet of many frames.
  package static let imageSide = 1_000_000
  /// Pixels in a PNG file.
  package static let imagePixels = 1 << 31
  /// Frames in a film.
  package static let frames = 100_000
  /// Seconds in a film.
  package static let duration = 86_400.0
  /// Animations in a group, counting those of the groups inside it.
  package static let animations = 100_000
  /// Layers, or groups of animations, inside one another.
  package static let depth = 100
  /// Groups of a drawing inside one another. One layer can take a few.
  package static let groupDepth = 400
  /// Shapes and groups in a frame, or layers.
  package static let shapes = 1_000_000
  /// Cells that the casters of a frame's shadows cover, in all. A cell is a pixel, or a quarter of
  /// one under a narrow blur, or many under a wide one.
  package static let casterCells = 1 << 31
  /// Cells that one caster covers, which are held at a byte each. Only nested shadows reach it.
  package static let cellsOfOneCaster = 1 << 29
  /// Cells along one side of a shadow's grid, so that its coordinates fit the rasteriser's integers.
  package static let shadowSide = 65_000
  /// Cells near the edges of a frame's shadows, which are blurred and then held at four bytes each.
  package static let blurredCells = 1 << 27
  /// Dashes in a stroke.
  package static let dashes = 100_000
  /// Steps, of one edge each, that a frame spends on pixels that dozens of edges share.
  package static let edgeVisits = 1 << 28
  /// Vertices in the outline of a stroke, or of a path in perspective.
  package static let outlineVertices = 1 << 22
  /// Cells of an emitter, counting those inside others.
  package static let cells = 10_000
  /// Live particles of an emitter.
  package static let particles = 100_000
  /// Changes to the settings of one emitter.
  package static let emitterChanges = 100_000
  /// Instances of a replicator.
  package static let replicas = 100_000
  /// Vertices in a frame once its curves are flattened, and pixel crossings of a path in a band.
  @inlinable package static var vertices: Int { 1 << 24 }
  /// Refreshes of the display in a second.
  package static let displayRate = 1000
  /// Times that code reads the clock at one instant.
  package static let clockReadings = 5_000_000
  /// Callbacks at one instant.
  package static let callbacksPerInstant = 50_000
  /// Instants at which something happens, in one second of a film.
  package static let instantsPerSecond = 20_000
}
