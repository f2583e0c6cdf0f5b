import OnionskinCauses
import OnionskinDiff
import OnionskinLayers

// Pixels alone decide a verdict, so nothing here may fail one.

extension Workspace {
  /// Says which changes to the layers account for a failure, and which layer each pixel shows.
  func addCauses(
    to verdict: inout Verdict, of film: DescribedFilm, record: FilmRecord, golden: Footage
  ) {
    if film.hasLayerMap,
      (try? film.writeLayerMap(to: results.makeFile(.layers, of: verdict))) != nil
    {
      verdict.exhibits[.layers] = record.shot.label.layout
      verdict.layerNames = film.description.titles
    }
    guard let comparison = verdict.comparison, comparison.mismatch == nil else { return }
    guard let description = golden.path.flatMap(FilmDescription.init(inFileAt:)) else {
      return verdict.add(
        "The golden does not describe its layers, so no cause can be named. The next one will.")
    }
    let causes = try? film.causes(against: description, of: golden, comparison: comparison) {
      record.backed(try $0.drawing())
    }
    guard let causes, !causes.isEmpty else {
      verdict.add("No change to a layer could be shown to account for these pixels.")
      guard description.stride > 1 else { return }
      return verdict.add("The golden had room to describe only one frame in \(description.stride).")
    }
    verdict.causes = causes
    verdict.message = causes.map { "Cause: \($0)\n" }.joined() + verdict.message
  }
}
