#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "runtime/cli/shell/entry.h"
#include "runtime/cli/shell/keyboard.h"
#include "runtime/cli/shell/screen.h"

namespace spyglass {
namespace {

using testing::ElementsAre;

Entry code(const std::string& text) {
    return {Action::Evaluate, text};
}

TEST(Entries, KeepLinesTogetherUpToACommand) {
    EXPECT_THAT(entriesOf("3\n+ 4\n:t 5\n6\n"),
                ElementsAre(code("3\n+ 4"), Entry{Action::Time, "5"}, code("6")));
}

TEST(Entries, DoNotMistakeABlockArgumentForACommand) {
    EXPECT_THAT(entriesOf("[\n:doc | doc]\n"), ElementsAre(code("[\n:doc | doc]")));
}

TEST(Entries, TakeLinesApartOnlyIfThatMendsThem) {
    EXPECT_THAT(entriesOf("1 + 2\n3 +\n4\n"), ElementsAre(code("1 + 2"), code("3 +\n4")));
    EXPECT_THAT(entriesOf("1 + 2\n3 + )\n"), ElementsAre(code("1 + 2\n3 + )")));
    EXPECT_THAT(entriesOf(" \n\n"), ElementsAre());
}

/// Pasted characters come back in capitals.
std::u32string decodeInPiecesOf(std::size_t size, std::string_view bytes) {
    KeyDecoder decoder;
    std::deque<Key> keys;
    std::string pending;
    for (std::size_t start = 0; start < bytes.size(); start += size) {
        pending += bytes.substr(start, size);
        decoder.decode(pending, keys);
    }
    std::u32string text;
    for (const Key& key : keys) {
        text += key.isPasted ? key.character - U'a' + U'A' : key.character;
    }
    return text;
}

TEST(KeyDecoder, GivesTheSameKeysHoweverTheBytesArrive) {
    const std::string_view bytes = "é\r\n\x1b[200~a\x03z\x1b[201~\x1b[D𝄞\xC3.";
    for (std::size_t size = 1; size <= bytes.size(); ++size) {
        EXPECT_EQ(decodeInPiecesOf(size, bytes), U"é\nAZ\x1b[D𝄞\uFFFD.") << size;
    }
}

TEST(Screen, ListsWordsDownwards) {
    const std::vector<std::string> words{"a", "bb", "c"};
    EXPECT_EQ(inColumns(words, 8), "a   c\nbb\n");
    EXPECT_THAT(inColumns(std::vector<std::string>(25, "word"), 1),
                testing::EndsWith("word\n... and 5 more\n"));
}

TEST(Screen, SharesOnlyWholeCharacters) {
    EXPECT_EQ(sharedStart(std::vector<std::string>{"café", "cafè"}), "caf");
}

TEST(Screen, CountsWrappedAndEndedRows) {
    EXPECT_EQ(rowsFilled(4, L"12345", 10), 0U);
    EXPECT_EQ(rowsFilled(4, L"123456", 10), 1U);
    EXPECT_EQ(rowsFilled(4, L"1\n2\t345", 10), 2U);
}

}  // namespace
}  // namespace spyglass
