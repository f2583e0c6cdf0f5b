// One import for code that was written against Core Graphics, Core Animation and UIKit.
//
// Views exports Animation, which exports Graphics, which exports Foundation. That must stay one
// chain: our overloads of Dispatch win only if there is no way to it that passes them by.
@_exported import OnionskinViews
