import Foundation
import OnionskinFiles
import OnionskinSupport
import TestSupport
import Testing

@Suite struct FileTests {
  let scratch = Scratch()

  @Test func aFileAppearsOnlyWhenCommitted() throws {
    try scratch.write([1], to: "a")
    let stamp = File.stamp(scratch["a"])
    try Folder(scratch.path).makeFile("a").write([2])
    #expect(try scratch.files(in: "") == ["a"] && File.stamp(scratch["a"]) == stamp)
    let file = try AtomicFile.at(scratch["a"])
    try file.write([3])
    #expect(try File.read(scratch["a"]) == [1])
    try file.commit()
    #expect(try File.read(scratch["a"]) == [3] && File.stamp(scratch["a"]) != stamp)
  }

  @Test(arguments: ["../x", "/x", "a//x", "./x", "link/x", "x\0"])
  func nothingLeadsOutOfAFolder(name: String) throws {
    try scratch.write([1], to: "x")
    let inner = Folder(scratch["inner"])
    try inner.create()
    try FileManager.default.createSymbolicLink(
      atPath: inner.path(of: "link"), withDestinationPath: "..")
    #expect(throws: Problem.self) { try inner.write([2], to: name) }
    #expect(throws: Problem.self) { try inner.remove(name) }
    #expect(try File.read(scratch["x"]) == [1])
  }

  @Test func aPipeIsRefusedAndNotWaitedFor() {
    #expect(mkfifo(scratch["pipe"], 0o600) == 0)
    #expect(throws: Problem.self) { try File.read(scratch["pipe"]) }
  }
}
