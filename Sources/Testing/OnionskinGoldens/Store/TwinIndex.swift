import Foundation
import OnionskinFiles
import OnionskinSupport

/// Finds names that differ only in case or Unicode form, without listing a folder for each.
///
/// A folder is listed once, and from then on inotify tells of every name that any process adds to
/// it. The folder's modification time would not do: it misses a change within one tick of its clock.
struct TwinIndex {
  /// The names that a folder has held, by their folded form.
  private typealias Names = [String: [String]]

  private static let shared = Locked(TwinIndex())

  private let events = inotify_init1(Int32(IN_NONBLOCK | IN_CLOEXEC))
  /// By watch descriptor, which stands for the folder itself and not for its path.
  private var folders: [Int32: Names] = [:]

  /// A name in `folder` that a disk which ignores case would take for `name`.
  static func twin(of name: String, in folder: String) -> String? {
    let candidates = shared.withLock { $0.names(in: folder)[name.diskFolded] }
    return candidates?.first(where: Folder(folder).contains)
  }

  private mutating func names(in folder: String) -> Names {
    // The watch comes before the listing, so that no name falls between them.
    let watch = inotify_add_watch(events, folder, UInt32(IN_CREATE | IN_MOVED_TO))
    readEvents()
    if let known = folders[watch] { return known }
    guard let listing = try? Folder.names(in: folder) else { return [:] }
    let names = Dictionary(grouping: listing, by: \.diskFolded)
    // Where the system has no watch to spare, the folder is listed every time.
    if watch >= 0 { folders[watch] = names }
    return names
  }

  private mutating func readEvents() {
    withUnsafeTemporaryAllocation(byteCount: 4096, alignment: 8) { buffer in
      while case let count = read(events, buffer.baseAddress, buffer.count), count > 0 {
        var offset = 0
        while offset < count {
          let event = buffer.loadUnaligned(fromByteOffset: offset, as: inotify_event.self)
          let nameStart = offset + MemoryLayout<inotify_event>.size
          offset = nameStart + Int(event.len)
          let name = buffer[nameStart..<offset].prefix { $0 != 0 }
          apply(event, name: String(decoding: name, as: UTF8.self))
        }
      }
    }
  }

  private mutating func apply(_ event: inotify_event, name: String) {
    if event.mask & UInt32(IN_Q_OVERFLOW) != 0 {
      folders = [:]
    } else if event.mask & UInt32(IN_IGNORED) != 0 {
      folders[event.wd] = nil
    } else {
      folders[event.wd]?[name.diskFolded, default: []].append(name)
    }
  }
}

extension String {
  /// The name as the default file system of a Mac compares it.
  var diskFolded: String {
    utf8.allSatisfy { $0 < 0x80 }
      ? lowercased() : lowercased().precomposedStringWithCanonicalMapping
  }
}
