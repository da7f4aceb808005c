// Regular expressions, on re2. The library's RxParser has already rewritten the pattern.
//
// re2 reads UTF-8 and answers byte offsets, while the guest counts code points. So a string is
// encoded once, with a table of where each of its characters starts, and any number of matches then
// use that. Both live in the guest's heap, where they die young.
//
// re2 knows only ASCII words and only LF as a line end, and cannot tell the start of a word from
// its end. Where that would show, the string is *marked*: each place between two characters gets a
// mark that says what stands on either side, and each character gets a dot before it. An anchor
// then reads one mark, and a character skips those that are left. The mark is repeated, since
// several anchors may meet at one place.
//
//   é CR x   becomes, with two marks at each place,   11.é77.CR==.x44
//
// A mark is '0' + 4 * before + after, where those are Sides. RxPattern relies on that.
#include <re2/re2.h>
#include <utf8proc.h>

#include <algorithm>
#include <limits>
#include <vector>

#include "compiler/syntax/unicode.h"
#include "runtime/primitives/families.h"

namespace spyglass {
namespace {

/// Unicode's classes are large: re2's default would refuse a pattern as plain as \w{500}.
constexpr std::int64_t kMaxProgramBytes = std::int64_t{64} << 20;

constexpr std::size_t kMaxSubjectBytes = std::numeric_limits<int>::max();
constexpr std::array kAnchors{RE2::UNANCHORED, RE2::ANCHOR_START, RE2::ANCHOR_BOTH};

struct Program final : Resource {
    Program(const std::string& pattern, const RE2::Options& options) : regex(pattern, options) {}

    RE2 regex;
};

/// Answers the program, or a String that says what is wrong with the pattern.
Value compile(Heap& heap, Unused /*self*/, String pattern, bool ignoreCase) {
    RE2::Options options(RE2::Quiet);
    options.set_case_sensitive(!ignoreCase);
    options.set_dot_nl(true);
    options.set_max_mem(kMaxProgramBytes);
    auto program = std::make_unique<Program>(pattern.utf8(), options);
    if (!program->regex.ok()) return makeString(heap, program->regex.error()).value();
    return makeNative(heap, std::move(program));
}

enum class Side : std::uint8_t { Edge, Word, Other, LineEnd };

Side sideOf(char32_t codePoint) {
    if (codePoint == '\r' || codePoint == '\n') return Side::LineEnd;
    const auto category = utf8proc_category(static_cast<std::int32_t>(codePoint));
    const bool isLetter = category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
    const bool isWord = isLetter || category == UTF8PROC_CATEGORY_ND || codePoint == '_';
    return isWord ? Side::Word : Side::Other;
}

char markOf(Side before, Side after) {
    return static_cast<char>('0' + (4 * static_cast<int>(before)) + static_cast<int>(after));
}

/// CR LF is one line end, so no line starts or ends between the two.
char markBefore(String text, std::size_t index) {
    const bool isFirst = index == 0;
    const bool isPastLast = index == text.size();
    if (!isFirst && !isPastLast && text.at(index - 1) == '\r' && text.at(index) == '\n') {
        return markOf(Side::Other, Side::Other);
    }
    return markOf(isFirst ? Side::Edge : sideOf(text.at(index - 1)),
                  isPastLast ? Side::Edge : sideOf(text.at(index)));
}

bool isAscii(String text) {
    return !text.isWide() && std::ranges::all_of(text.narrow(), [](auto c) { return c < 0x80; });
}

/// Answers the bytes and the table of offsets, which is empty if each character is one byte.
/// `marks` is how many each place gets.
std::optional<Array> encode(Heap& heap, Unused /*self*/, String text, std::int64_t marks) {
    const auto count = static_cast<std::size_t>(marks);
    if (count > kMaxSubjectBytes / (text.size() + 1)) return std::nullopt;
    heap.requireRoom(count * (text.size() + 1));
    const bool direct = count == 0 && isAscii(text);
    const Words offsets(
        heap.allocate({ClassIndex::WordArray, Format::Words}, direct ? 0 : text.size() + 1)
            ->value());
    std::string bytes;
    if (direct) bytes.assign(text.narrow().begin(), text.narrow().end());
    for (std::size_t index = 0; index + 1 < offsets.size(); ++index) {
        if (count > 0) bytes.append(count, markBefore(text, index)).push_back('.');
        appendUtf8(bytes, text.at(index));
        offsets.elements()[index + 1] = static_cast<std::uint32_t>(bytes.size());
    }
    if (count > 0) bytes.append(count, markBefore(text, text.size()));
    if (bytes.size() > kMaxSubjectBytes) return std::nullopt;
    return makeArray(heap, std::array{makeByteArray(heap, bytes).value(), offsets.value()});
}

/// What encode() answered.
class Subject {
public:
    explicit Subject(Value value)
        : bytes_(Bytes(Array(value).elements()[0]).elements()),
          offsets_(Words(Array(value).elements()[1]).elements()) {}

    static bool accepts(Value value) {
        if (!Array::accepts(value)) return false;
        const std::span<Value> parts = Array(value).elements();
        return parts.size() == 2 && Bytes::accepts(parts[0]) && Words::accepts(parts[1]);
    }

    [[nodiscard]] re2::StringPiece text() const {
        return {reinterpret_cast<const char*>(bytes_.data()), bytes_.size()};
    }

    /// Beyond the text if the position is, and re2 then finds no match.
    [[nodiscard]] std::size_t offsetOf(std::size_t position) const {
        if (offsets_.empty()) return position;
        return position < offsets_.size() ? offsets_[position] : bytes_.size() + 1;
    }

    [[nodiscard]] Value positionOf(const char* byte) const {
        const std::ptrdiff_t offset = byte - text().data();
        if (offsets_.empty()) return Value::integer(offset);
        return Value::integer(std::ranges::upper_bound(offsets_, offset) - offsets_.begin() - 1);
    }

private:
    std::span<const std::uint8_t> bytes_;
    std::span<const std::uint32_t> offsets_;
};

/// Answers nil, or where each group starts and ends: nil twice for a group that took no part.
std::optional<Value> match(Heap& heap, Unused /*self*/, Native<Program> program, Subject subject,
                           std::int64_t position, std::int64_t anchor) {
    if (position < 0 || anchor < 0 || anchor >= std::ssize(kAnchors)) return std::nullopt;
    const int groupCount = program->regex.NumberOfCapturingGroups() + 1;
    std::vector<re2::StringPiece> groups(static_cast<std::size_t>(groupCount));
    if (!program->regex.Match(subject.text(), subject.offsetOf(static_cast<std::size_t>(position)),
                              subject.text().size(), kAnchors.at(static_cast<std::size_t>(anchor)),
                              groups.data(), groupCount)) {
        return Value::nil();
    }
    const Array positions = makeArray(heap, 2 * groups.size());
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (groups[index].data() == nullptr) continue;
        positions.elements()[2 * index] = subject.positionOf(groups[index].begin());
        positions.elements()[(2 * index) + 1] = subject.positionOf(groups[index].end());
    }
    return positions.value();
}

}  // namespace

PrimitiveRows regexPrimitives() {
    static constexpr std::array kRows{
        primitive<compile>("regexCompile"),
        primitive<encode>("regexEncode"),
        primitive<match>("regexMatch"),
    };
    return kRows;
}

}  // namespace spyglass
