import OnionskinFiles

/// The bytes of an image or a font.
public final class CGDataProvider: Sendable {
  package let bytes: Data
  /// The file that they were read from, for errors to name.
  package let path: String?

  init(_ bytes: Data, path: String? = nil) {
    self.bytes = bytes
    self.path = path
  }

  /// Creates a provider of a file's contents. It fails if the file cannot be read.
  public convenience init?(filename: UnsafePointer<CChar>) {
    let path = String(cString: filename)
    guard let bytes = try? File.read(path) else { return nil }
    self.init(Data(bytes), path: path)
  }

  /// Creates a provider of a file's contents. It fails if the file cannot be read.
  public convenience init?(url: CFURL) {
    guard url.isFileURL, let path = url.path else { return nil }
    self.init(filename: path)
  }

  /// Creates a provider of some bytes.
  public convenience init?(data: CFData) { self.init(Data(referencing: data)) }

  /// Creates a provider of a copy of some memory, and calls `releaseData` at once.
  public convenience init?(
    dataInfo info: UnsafeMutableRawPointer?, data: UnsafeRawPointer, size: Int,
    releaseData: CGDataProviderReleaseDataCallback
  ) {
    guard size >= 0 else { return nil }
    self.init(Data(bytes: data, count: size))
    releaseData(info, data, size)
  }

  /// A copy of the bytes.
  public var data: CFData? { NSData(data: bytes) }
}

/// Called when a provider no longer needs the memory that it was given.
public typealias CGDataProviderReleaseDataCallback = (
  UnsafeMutableRawPointer?, UnsafeRawPointer, Int
) -> Void
