#include "compiler/syntax/lexer.h"

#include "tests/unit/compiler/compiling.h"

namespace spyglass::test {
namespace {

using testing::ElementsAre;

std::vector<std::string> tokensOf(std::string_view text) {
    const SourcePointer file = sourceOf(text);
    Lexer lexer(*file, {file->text()});
    std::vector<std::string> tokens;
    for (Token token = lexer.next(); !token.is(TokenKind::End); token = lexer.next()) {
        tokens.emplace_back(token.text);
    }
    return tokens;
}

std::string literal(const std::string& text) {
    return describe(compiled("m ^" + text).constants.at(0));
}

TEST(Lexer, TellsKeywordsFromAssignments) {
    EXPECT_THAT(tokensOf("a:=b at:c"), ElementsAre("a", ":=", "b", "at:", "c"));
}

TEST(Lexer, OperatorsAreGreedyButLeaveANumberItsSign) {
    EXPECT_THAT(tokensOf("a==>b-->c"), ElementsAre("a", "==>", "b", "-->", "c"));
    EXPECT_THAT(tokensOf("2@-1"), ElementsAre("2", "@", "-", "1"));
}

TEST(Lexer, NamesTakeUnderscoresAndLettersOfAnyScript) {
    EXPECT_THAT(tokensOf("_a_1 größe 长度 नमस्ते × π"),
                ElementsAre("_a_1", "größe", "长度", "नमस्ते", "×", "π"));
}

TEST(Lexer, ALetterAfterANumberMayStartAMessage) {
    EXPECT_THAT(tokensOf("4sqrt 2exp 2raisedTo: 1.e3"),
                ElementsAre("4", "sqrt", "2", "exp", "2", "raisedTo:", "1", ".", "e3"));
}

TEST(Lexer, QuotesHideEverything) {
    EXPECT_THAT(tokensOf(R"($' "it's ""so""" '"a''b' $" $ $])"),
                ElementsAre("$'", R"('"a''b')", "$\"", "$ ", "$]"));
}

TEST(Literals, Integers) {
    EXPECT_EQ(literal("16rff"), "255");
    EXPECT_EQ(literal("-36rZ"), "-35");
    EXPECT_EQ(literal("16r-A"), "-10");
    EXPECT_EQ(literal("1e3"), "1000");
    EXPECT_EQ(literal("2r1e4"), "16");
    EXPECT_EQ(literal("100e-2"), "1");
    EXPECT_EQ(literal("007"), "7");
    EXPECT_EQ(literal("1_000_000"), "1000000");
}

TEST(Literals, SmallIntegersEndAtSixtyOneBits) {
    EXPECT_EQ(literal("1152921504606846975"), "1152921504606846975");
    EXPECT_EQ(literal("1152921504606846976"), "16r1000000000000000");
    EXPECT_EQ(literal("-1152921504606846976"), "-1152921504606846976");
    EXPECT_EQ(literal("-1152921504606846977"), "-16r1000000000000001");
}

TEST(Literals, FractionsAndScaledDecimals) {
    EXPECT_EQ(literal("-2e-3"), "(-1/500)");
    EXPECT_EQ(literal("1.5s2"), "(3/2)s2");
    EXPECT_EQ(literal("0.250s"), "(1/4)s3");
    EXPECT_EQ(literal("3s"), "(3/1)s0");
}

TEST(Literals, FloatsRoundToNearest) {
    EXPECT_EQ(literal("0.1"), "0.1");
    EXPECT_EQ(literal("-0.0"), "-0.0");
    EXPECT_EQ(literal("16r1.8"), "1.5");
    EXPECT_EQ(compiled("m ^2r1.0e-53").constants[0].real, 0x1p-53);
    EXPECT_EQ(literal("9007199254740993.0"), "9007199254740992.0");
    EXPECT_EQ(literal("9007199254740995.0"), "9007199254740996.0");
    EXPECT_EQ(literal("4.9e-324"), "5e-324");
    EXPECT_EQ(literal("2.4e-324"), "0.0");
    EXPECT_EQ(literal("1.7976931348623157e308"), "1.7976931348623157e+308");
    EXPECT_EQ(literal("1.0e309"), "inf");
}

TEST(Literals, TextAndSymbols) {
    EXPECT_EQ(literal("'it''s'"), "'it''s'");
    EXPECT_EQ(literal("$λ"), "(Character value: 955)");
    EXPECT_EQ(literal("#at:put:"), "#at:put:");
    EXPECT_EQ(literal("#'a b'"), "#'a b'");
    EXPECT_EQ(literal("##foo"), "#foo");
    EXPECT_EQ(literal("#->"), "#->");
}

TEST(Literals, AnythingCanStandInAnArray) {
    EXPECT_EQ(
        literal("#(nil true #nil at:put: at: put: + - 1 -1 (a #(b)) #[1 16rFF] ; ^ . $a)"),
        "#(nil true #nil #at:put: #at: #put: #+ #- 1 -1 #(#a #(#b)) #[1 255] #';' #^ #'.' $a)");
}

TEST(DecodeSource, LineEndsBecomeLineFeeds) {
    EXPECT_EQ(sourceOf("a\r\nb\rc\n\r\r\n")->text(), "a\nb\nc\n\n\n");
}

TEST(DecodeSource, ReadsUtf8OrWhatAMarkDeclares) {
    using namespace std::string_view_literals;
    for (const std::string_view bytes :
         {"x é"sv, "\xEF\xBB\xBFx é"sv, "\xFF\xFEx\0 \0\xE9\0"sv, "\xFE\xFF\0x\0 \0\xE9"sv,
          "\xFF\xFE\0\0x\0\0\0 \0\0\0\xE9\0\0\0"sv, "\0\0\xFE\xFF\0\0\0x\0\0\0 \0\0\0\xE9"sv}) {
        EXPECT_EQ(sourceOf(bytes)->text(), "x é");
    }
    EXPECT_EQ(sourceOf("\xFF\xFE\x3D\xD8\x00\xDE"sv)->text(), "😀");
    EXPECT_EQ(sourceOf("\xFF\xFE" + std::string(40000, '\x4E'))->text().size(), 60000U);
}

TEST(DecodeSource, AnythingElseIsAnErrorWithItsLineAndACommand) {
    using namespace std::string_view_literals;
    EXPECT_EQ(scriptError("'é'.\r\n\"caf\xE9\""),
              "2:5: byte 0xE9 is not UTF-8. Type that character again or, if the whole file has "
              "another encoding, convert it, as in: iconv -f WINDOWS-1252 -t UTF-8 'test.st'");
    EXPECT_TRUE(scriptError("\xEF\xBB\xBF'\xE9'").starts_with("1:2: byte 0xE9 is not UTF-8"));
    EXPECT_EQ(scriptError("x\0 \0"sv),
              "1:2: unexpected character U+0000. If the file is UTF-16 with no byte-order mark, "
              "convert it, as in: iconv -f UTF-16LE -t UTF-8");
    const std::string broken =
        "this is not UTF-16LE, as the byte-order mark declares. To drop what is broken: "
        "iconv -c -f UTF-16LE -t UTF-8 'test.st'";
    EXPECT_EQ(scriptError("\xFF\xFEx\0\n\0y"sv), "2:1: " + broken);
    EXPECT_EQ(scriptError("\xFF\xFEx\0\x3D\xD8x\0"sv), "1:2: " + broken);
}

}  // namespace
}  // namespace spyglass::test
