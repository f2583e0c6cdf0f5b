// What every client in the folder above is compiled with. None of this is ever run.

/// Stands for an argument or a result of the given type.
func any<T>(_: T.Type = T.self) -> T { fatalError("This code is only type-checked.") }

/// Requires a property of exactly this type.
func reads<Root, T>(_: Root, _: KeyPath<Root, T>, _: T.Type) {}

/// Requires a property of exactly this type, that can be set.
func writes<T>(_: inout T, _: T.Type) {}

func isSendable(_: some Sendable) {}

func isClass(_: some AnyObject) {}
