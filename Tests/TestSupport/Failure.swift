/// The text of the error that `body` throws; empty if it throws none.
package func failure<Output>(_ body: () throws -> Output) -> String {
  do {
    _ = try body()
    return ""
  } catch {
    return "\(error)"
  }
}
