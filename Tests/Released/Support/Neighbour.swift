// Another library, as SwiftUI is, with types named like those of Onionskin's lower modules.

/// A namesake.
public enum Bitmap {}
/// A namesake.
public enum Color {}
/// A namesake.
public enum Drawing {}
/// A namesake.
public enum FillRule {}
/// A namesake.
public enum Gradient {}
/// A namesake.
public enum Math {}
/// A namesake.
public enum Path {}
/// A namesake.
public enum Point {}
/// A namesake.
public enum Rect {}
/// A namesake.
public enum StrokeStyle {}
/// A namesake.
public enum TimingCurve {}
/// A namesake.
public enum Tolerance {}
/// A namesake.
public enum Transform {}
