import OnionskinDiff
import OnionskinFiles
import OnionskinResults
import OnionskinSupport

extension ResultsFolder {
  /// Writes a small animation of a failure's expected side, actual side and diff.
  /// - Returns: Its name in `output`, which is safe in any URL or shell; nil if there is no picture.
  package func writeTriptych(of verdict: Verdict, in output: Folder) throws -> String? {
    func footage(_ exhibit: Verdict.Exhibit) throws -> Footage? {
      guard let layout = verdict.exhibits[exhibit], folder.encloses(verdict.file(of: exhibit))
      else {
        return nil
      }
      return try Footage(file: path(exhibit, of: verdict), assuming: layout)
    }
    let expected = try footage(.expected)
    let actual = try verdict.ownFilm.flatMap(footage)
    guard let triptych = try Triptych(expected: expected, actual: actual, as: verdict.comparison)
    else { return nil }
    // GitHub shows only images with a familiar ending, and .apng is not one.
    let name = Fingerprint.digest(Array(verdict.name.utf8)) + ".png"
    try triptych.write(name, in: output)
    return name
  }
}
