// What a VM and an attached client say to each other. Every message has the same parts:
//
//   | size of the text: 4 | kind: 1 | number: 8 | text |
//
// Both ends are on one machine, so numbers are in its order.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace spyglass::attach {

/// Raised by any change here that an older client or VM would misread.
inline constexpr std::int64_t kProtocolVersion = 5;

enum class Kind : std::uint8_t {
    // From the VM. It speaks first, with one of the first two.
    Welcome,      ///< The protocol's version, and eventNames().
    Refusal,      ///< Why, and then it hangs up.
    Goodbye,      ///< Nothing more will come: the VM has ended, or the trace has.
    Done,         ///< A request's exit status and its answer.
    Part,         ///< Some of a long answer, whose end comes with the Done.
    Output,       ///< What a task has printed.
    ErrorOutput,  ///< The same, to standard error.
    Events,       ///< A time before which no more will come, and whole records.
    Dropped,      ///< How many events were lost.
    Count,   ///< How many events have fired since the last Count, and the number of their probe.
    Name,    ///< The pid and the name of a process that is older than the trace.
    Notice,  ///< News between tasks, such as a stop, or that a trace of calls is full.

    // From the client. Each but the last two gets a Done.
    List,         ///< The most processes to list, and the name of their order.
    ListAsJson,   ///< The same.
    Rank,         ///< The most processes to show, by their running time since the last Rank.
    Task,         ///< A selector of AttachedShell, a space, and its argument.
    Trace,        ///< 1 if they are only to be counted, and the globs of the probes.
    Profile,      ///< The rate or 0, and the mode, a space and the format.
    EndProfile,   ///< Its answer is the report, which a VM that ends sends unasked.
    Census,       ///< Its answer is a census, encoded.
    Holders,      ///< The name of a class. The answer is empty if there is none.
    Survey,       ///< Begins to watch the VM's requests.
    EndSurvey,    ///< Its answer is their model, as a model file has it.
    Analysis,     ///< Begins a value analysis: 1 for JSON, plus 2 to rank the library too.
    EndAnalysis,  ///< Its answer is the report, which a VM that ends sends unasked.
    Calls,  ///< A limit, and v or -, j or -, and the patterns. Its Done comes after its Output.
    EndTrace,
    Interrupt,
};

struct Message {
    Kind kind;
    std::int64_t number = 0;
    std::string text;
};

inline constexpr std::size_t kLongestText = std::size_t{32} << 20;

/// Something went wrong between a client and a VM. The text is for the user.
class AttachError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The first word of a request's text, and the rest.
std::pair<std::string_view, std::string_view> splitAtSpace(std::string_view text);

/// Cuts a text that is too long. If it throws, it has added nothing.
void appendMessage(std::string& bytes, Kind kind, std::int64_t number, std::string_view text);

/// Gathers bytes as they come, and gives them back as messages.
class Inbox {
public:
    void add(std::string_view bytes);

    /// Throws AttachError for bytes that are no message.
    std::optional<Message> take();

private:
    std::string bytes_;
    std::size_t taken_ = 0;
};

/// The names in the table of events. Two programs can exchange records only if these are the same.
std::string eventNames();

}  // namespace spyglass::attach
