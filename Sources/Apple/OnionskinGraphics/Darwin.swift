// swift-format-ignore-file: AlwaysUseLowerCamelCase

// What Foundation brings with it on a device, and not on Linux.

/// Any object.
public typealias CFTypeRef = AnyObject
/// An array, as Core Graphics takes one.
public typealias CFArray = [Any]
/// Bytes, as Core Graphics takes them.
public typealias CFData = NSData
/// The address of a file, as Core Graphics takes one.
public typealias CFURL = NSURL
/// Seconds since 2001 began.
public typealias CFAbsoluteTime = Double

/// The greatest `Float`. As a `repeatCount`, it means for ever.
public let MAXFLOAT: Float = .greatestFiniteMagnitude
/// Nanoseconds in a second.
public let NSEC_PER_SEC: UInt64 = 1_000_000_000
/// Nanoseconds in a millisecond.
public let NSEC_PER_MSEC: UInt64 = 1_000_000
/// Nanoseconds in a microsecond.
public let NSEC_PER_USEC: UInt64 = 1000
/// Microseconds in a second.
public let USEC_PER_SEC: UInt64 = 1_000_000

/// The date, which on a stage is that of its clock.
@_disfavoredOverload  // Beside CoreFoundation's own.
public func CFAbsoluteTimeGetCurrent() -> CFAbsoluteTime { Date().timeIntervalSinceReferenceDate }

// swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
/// The first of some bytes, which last as long as `data` does.
public func CFDataGetBytePtr(_ data: CFData!) -> UnsafePointer<UInt8>! {
  data?.bytes.assumingMemoryBound(to: UInt8.self)
}

// swift-format-ignore: NeverUseImplicitlyUnwrappedOptionals
/// How many bytes there are.
public func CFDataGetLength(_ data: CFData!) -> Int { data?.length ?? 0 }
