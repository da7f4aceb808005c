#include "tests/unit/compiler/compiling.h"

namespace spyglass::test {
namespace {

TEST(DescribeAt, PutsACaretUnderTheColumn) {
    EXPECT_EQ(describeAt(*sourceOf("one\n\té + )\nthree"), {2, 6}, "bad"),
              "test.st:2:6: bad\n"
              "    \té + )\n"
              "    \t    ^\n");
}

TEST(DescribeAt, AbridgesALongLine) {
    const std::string line = std::string(500, 'a') + '?' + std::string(500, 'b');
    EXPECT_EQ(describeAt(*sourceOf(line), {1, 501}, "bad"),
              "test.st:1:501: bad\n    ..." + line.substr(450, 100) + "...\n" +
                  std::string(4 + 3 + 50, ' ') + "^\n");
}

TEST(DescribeAt, OmitsALineThatIsNotThere) {
    EXPECT_EQ(describeAt(*sourceOf("one"), {7, 1}, "bad"), "test.st:7:1: bad\n");
}

TEST(Disassembler, ShowsEachSourceLineAboveItsCode) {
    EXPECT_EQ(disassemble(compileScript(sourceOf("A class >> one [\n    ^1 ]\n[self]"))),
              R"(A class>>one (test.st:1), frame of 1
    2 | ^1 ]
         0  ReturnConstant    1

script (test.st:1), frame of 5
    1 | A class >> one [
         0  LoadConstant      r1, <definition of A>
         1  Send0             r1, r1, #install, window r4
    3 | [self]
         2  MakeClosure       r1, block 1
         3  Return            r1
  block 1, needs self
    3 | [self]
         0  Return            self
)");
}

}  // namespace
}  // namespace spyglass::test
