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
//
// re2 cannot be interrupted. RxProgram decides what is short, and has a worker do the rest.
#include <re2/re2.h>
#include <utf8proc.h>

#include <algorithm>
#include <atomic>
#include <limits>
#include <memory>
#include <vector>

#include "compiler/syntax/unicode.h"
#include "runtime/isolates/parcel.h"
#include "runtime/primitives/families.h"
#include "runtime/primitives/worker_bytes.h"
#include "vm/heap/widening.h"

namespace spyglass {
namespace {

/// Unicode's classes are large: re2's default would refuse a pattern as plain as \w{500}.
constexpr std::int64_t kMaxProgramBytes = std::int64_t{64} << 20;

constexpr std::size_t kMaxSubjectBytes = std::numeric_limits<int>::max();
constexpr std::array kAnchors{RE2::UNANCHORED, RE2::ANCHOR_START, RE2::ANCHOR_BOTH};

constexpr const char* kRegexJob = "regex";

struct Compiled {
    Compiled(const std::string& pattern, const RE2::Options& options) : regex(pattern, options) {}

    RE2 regex;

    /// A search needs the program reversed too, which re2 compiles when it first does.
    std::atomic<bool> canSearchAtOnce = false;

    /// A match may have to wait for these to finish, in order to empty the cache of states.
    std::atomic<int> longMatches = 0;
};

struct Program final : isolates::Shareable {
    explicit Program(std::shared_ptr<Compiled> made) : compiled(std::move(made)) {}

    [[nodiscard]] std::unique_ptr<Shareable> share() const override {
        return std::make_unique<Program>(compiled);
    }

    std::shared_ptr<Compiled> compiled;
};

/// What the program leaves of its memory is a cache of states, so a small one gets little.
std::shared_ptr<Compiled> compiledFrom(const std::string& pattern, bool ignoreCase,
                                       std::int64_t guessedSize) {
    constexpr std::int64_t kLeastBytes = std::int64_t{2} << 20;
    constexpr std::int64_t kBytesEach = 256;
    const std::int64_t size = std::clamp<std::int64_t>(guessedSize, 0, kMaxProgramBytes);
    RE2::Options options(RE2::Quiet);
    options.set_case_sensitive(!ignoreCase);
    options.set_dot_nl(true);
    options.set_max_mem(std::min(kLeastBytes + (size * kBytesEach), kMaxProgramBytes));
    auto compiled = std::make_shared<Compiled>(pattern, options);
    const bool needsMore = compiled->regex.error_code() == RE2::ErrorPatternTooLarge;
    if (!needsMore || options.max_mem() == kMaxProgramBytes) return compiled;
    return compiledFrom(pattern, ignoreCase, kMaxProgramBytes);
}

/// The program, or a String that says what is wrong with the pattern.
Value programOrError(Heap& heap, const std::shared_ptr<Compiled>& compiled) {
    constexpr std::size_t kLongestError = 1000;  // It may quote the whole pattern.
    if (compiled->regex.ok()) return makeNative(heap, std::make_unique<Program>(compiled));
    return makeString(heap, compiled->regex.error().substr(0, kLongestError)).value();
}

Value compile(Vm& vm, Unused /*self*/, Bytes pattern, bool ignoreCase, std::int64_t guessedSize,
              bool isShort) {
    const LentBytes lent(vm, pattern.object());
    if (isShort) {
        const auto compiled = compiledFrom(std::string(lent.bytes()), ignoreCase, guessedSize);
        compiled->canSearchAtOnce = true;
        return programOrError(vm.heap, compiled);
    }
    return answerFromWorker(vm, WorkKind::Computes, kRegexJob, [=](const std::stop_token&) {
        const auto compiled = compiledFrom(std::string(lent.bytes()), ignoreCase, guessedSize);
        return [compiled](Vm& waiting) { return programOrError(waiting.heap, compiled); };
    });
}

/// About what the program takes in both directions, with the tables that matching adds.
std::int64_t byteSize(Unused /*self*/, Native<Program> program) {
    constexpr std::int64_t kBytesPerInstruction = 48;
    return program->compiled->regex.ProgramSize() * kBytesPerInstruction;
}

/// For RxSteps: a byte for each code point below 256, which is 1 if the atom matches it. In Latin-1
/// even a class of letters is small. Fails for an atom that names any other code point.
std::optional<Bytes> membersOf(Heap& heap, Unused /*self*/, String atom) {
    constexpr std::size_t kLongestAtom = 400;
    constexpr std::ptrdiff_t kMostCategories = 8;
    if (atom.size() > kLongestAtom) return std::nullopt;
    const std::string pattern = atom.utf8();
    if (std::ranges::count_if(pattern, [](char each) { return each == 'p' || each == 'P'; }) >
        kMostCategories)
        return std::nullopt;
    RE2::Options options(RE2::Latin1);
    options.set_log_errors(false);
    options.set_dot_nl(true);
    const RE2 regex(pattern, options);
    if (!regex.ok() || regex.ProgramSize() > 256) return std::nullopt;
    std::string members(256, '\0');
    for (std::size_t code = 0; code < members.size(); ++code) {
        members[code] = RE2::FullMatch(std::string(1, static_cast<char>(code)), regex) ? 1 : 0;
    }
    return makeByteArray(heap, members);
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

bool isNarrowAscii(String text) {
    return !text.isWide() && std::ranges::all_of(text.narrow(), [](auto c) { return c < 0x80; });
}

/// Encodes the characters from `first` up to `last`, and notes where each ends, counting from
/// `base`. `marks` is how many each place gets.
std::string encodeRange(String text, std::size_t first, std::size_t last, std::size_t marks,
                        Words offsets, std::size_t base) {
    std::string bytes;
    for (std::size_t index = first; index < last; ++index) {
        if (marks > 0) bytes.append(marks, markBefore(text, index)).push_back('.');
        appendUtf8(bytes, text.at(index));
        offsets.elements()[index + 1] = static_cast<std::uint32_t>(base + bytes.size());
    }
    if (marks > 0 && last == text.size()) bytes.append(marks, markBefore(text, last));
    return bytes;
}

/// Answers the bytes and the table of offsets, which is empty if each character is one byte. Fails
/// if that is more than a piece's work.
std::optional<Array> encode(Heap& heap, Unused /*self*/, String text, std::int64_t marks) {
    const auto count = static_cast<std::size_t>(marks);
    if (text.size() > 0 && count >= kTextPiece / text.size()) return std::nullopt;
    if (count > kMaxSubjectBytes) return std::nullopt;
    heap.requireRoom(count);
    const bool direct = count == 0 && isNarrowAscii(text);
    const Words offsets(
        heap.allocate({ClassIndex::WordArray, Format::Words}, direct ? 0 : text.size() + 1)
            ->value());
    const std::string bytes = direct ? std::string(text.narrow().begin(), text.narrow().end())
                                     : encodeRange(text, 0, text.size(), count, offsets, 0);
    return makeArray(heap, std::array{makeByteArray(heap, bytes).value(), offsets.value()});
}

std::optional<Bytes> encodePiece(Heap& heap, Unused /*self*/, String text, std::int64_t start,
                                 std::int64_t length, std::int64_t marks, Words offsets,
                                 std::int64_t base) {
    const auto first = static_cast<std::size_t>(start);
    const auto count = static_cast<std::size_t>(marks);
    if (first > text.size() || length < 1 || std::cmp_greater(length, kTextPiece) || base < 0 ||
        count > kMaxSubjectBytes || offsets.size() != text.size() + 1 || offsets.isReadOnly()) {
        return std::nullopt;
    }
    const std::size_t last = std::min(first + static_cast<std::size_t>(length), text.size());
    heap.requireRoom(count * (last - first + 1));
    const auto before = static_cast<std::size_t>(base);
    const std::string bytes = encodeRange(text, first, last, count, offsets, before);
    if (before + bytes.size() > kMaxSubjectBytes) return std::nullopt;
    return makeByteArray(heap, bytes);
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

    /// Where a text that is cut off at this position ends. The last marks follow the last offset.
    [[nodiscard]] std::size_t endAt(std::size_t position) const {
        if (position + 1 >= offsets_.size() && !offsets_.empty()) return bytes_.size();
        return std::min(offsetOf(position), bytes_.size());
    }

    [[nodiscard]] Value positionOf(std::ptrdiff_t offset) const {
        if (offsets_.empty()) return Value::integer(offset);
        return Value::integer(std::ranges::upper_bound(offsets_, offset) - offsets_.begin() - 1);
    }

private:
    std::span<const std::uint8_t> bytes_;
    std::span<const std::uint32_t> offsets_;
};

/// Empty if there is no match.
using Groups = std::vector<re2::StringPiece>;

Groups groupsOf(const RE2& regex, re2::StringPiece text, std::size_t start, RE2::Anchor anchor) {
    const int count = regex.NumberOfCapturingGroups() + 1;
    Groups groups(static_cast<std::size_t>(count));
    if (!regex.Match(text, start, text.size(), anchor, groups.data(), count)) groups.clear();
    return groups;
}

/// Answers nil, or where each group starts and ends: nil twice for a group that took no part.
Value positionsOf(Heap& heap, const Groups& groups, const char* text, Subject subject) {
    if (groups.empty()) return Value::nil();
    const Array positions = makeArray(heap, 2 * groups.size());
    for (std::size_t index = 0; index < groups.size(); ++index) {
        if (groups[index].data() == nullptr) continue;
        positions.elements()[2 * index] = subject.positionOf(groups[index].begin() - text);
        positions.elements()[(2 * index) + 1] = subject.positionOf(groups[index].end() - text);
    }
    return positions.value();
}

bool isAnchor(std::int64_t anchor) {
    return anchor >= 0 && anchor < std::ssize(kAnchors);
}

/// Matches as though the text ended at `stop`. Fails where even a short text could take long.
std::optional<Value> match(Heap& heap, Unused /*self*/, Native<Program> program, Subject subject,
                           std::int64_t start, std::int64_t stop, std::int64_t anchor) {
    if (start < 0 || stop < 0 || !isAnchor(anchor)) return std::nullopt;
    const Compiled& compiled = *program->compiled;
    const RE2::Anchor kind = kAnchors.at(static_cast<std::size_t>(anchor));
    if (compiled.longMatches > 0 || (kind == RE2::UNANCHORED && !compiled.canSearchAtOnce))
        return {};
    const re2::StringPiece text(subject.text().data(),
                                subject.endAt(static_cast<std::size_t>(stop)));
    const std::size_t offset = subject.offsetOf(static_cast<std::size_t>(start));
    return positionsOf(heap, groupsOf(compiled.regex, text, offset, kind), text.data(), subject);
}

/// The same, whatever it takes. If `stop` is nil the text is whole.
std::optional<Value> matchOnWorker(Vm& vm, Unused /*self*/, Native<Program> program, Value encoded,
                                   std::int64_t start, Value stop, std::int64_t anchor) {
    if (!Subject::accepts(encoded) || start < 0 || !isAnchor(anchor)) return std::nullopt;
    const RE2::Anchor kind = kAnchors.at(static_cast<std::size_t>(anchor));
    const std::size_t offset = Subject(encoded).offsetOf(static_cast<std::size_t>(start));
    const std::size_t end = Subject(encoded).endAt(
        stop.isInteger() ? static_cast<std::size_t>(stop.asInteger()) : kMaxSubjectBytes);
    const LentBytes lent(vm, Array(encoded).elements()[0].asObject());
    const Root subject = vm.roots.add(encoded);

    // Only the work holds this, so the count goes down as soon as that is done or dropped.
    const int count = stop.isNil() ? 1 : 0;
    program->compiled->longMatches += count;
    const std::shared_ptr<Compiled> compiled(
        program->compiled.get(),
        [owner = program->compiled, count](Compiled* /*same*/) { owner->longMatches -= count; });
    return answerFromWorker(vm, WorkKind::Computes, kRegexJob, [=](const std::stop_token&) {
        if (kind == RE2::UNANCHORED) {
            compiled->regex.ReverseProgramSize();
            compiled->canSearchAtOnce = true;
        }
        const std::span bytes = lent.as<char>();
        const re2::StringPiece text(bytes.data(), end);
        return
            [lent, subject, groups = groupsOf(compiled->regex, text, offset, kind)](Vm& waiting) {
                if (!Subject::accepts(*subject)) return Value::nil();
                return positionsOf(waiting.heap, groups, lent.as<char>().data(), Subject(*subject));
            };
    });
}

}  // namespace

PrimitiveRows regexPrimitives() {
    static constexpr std::array kRows{
        primitive<compile>("regexCompile"),
        primitive<byteSize>("regexByteSize"),
        primitive<membersOf>("regexMembersOf"),
        primitive<encode>("regexEncode"),
        primitive<encodePiece>("regexEncodePiece"),
        primitive<match>("regexMatch"),
        primitive<matchOnWorker>("regexMatchOnWorker"),
    };
    return kRows;
}

}  // namespace spyglass
