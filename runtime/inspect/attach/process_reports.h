// What `ps` and `top` show. These run on the VM's thread, in batches. They make one quick pass
// over the processes, and then look into only those that they show.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "vm/base/batched.h"
#include "vm/base/paged_table.h"
#include "vm/scheduler/pid.h"

namespace spyglass {
class Vm;
struct Process;
}  // namespace spyglass

namespace spyglass::attach {

inline constexpr std::array kStateNames{"running", "ready",    "suspended", "receiving",
                                        "io",      "sleeping", "waiting",   "working",
                                        "query",   "hashing",  "fetching",  "stopped"};

std::size_t stateIndexOf(const Process& process);

inline std::string_view stateOf(const Process& process) {
    return kStateNames.at(stateIndexOf(process));
}

/// The innermost calls, and then an ellipsis if there are more.
std::vector<std::string> stackOf(const Process& process);

/// The innermost call in the user's code, if that is near the top.
std::string whereIs(const Process& process);

/// Which processes to list. Any isolate's thread may call these.
struct Choice {
    /// The greatest comes first, and one with none is left out.
    std::function<std::optional<std::int64_t>(Vm&, const Process&)> weigh;

    /// What the JSON has as `recent_ns`, if this is given.
    std::function<Nanoseconds(Vm&, const Process&)> recent;
    std::size_t work = 0;  ///< Of weighing one, beyond the usual.

    /// `order` is pid, cpu or mailbox.
    static Choice by(std::string_view order);
};

/// A row for each process that is shown. Any thread may join them, which for many takes a while.
class Listing {
public:
    enum class Form : bool { Text, Json };

    explicit Listing(Form form = Form::Text) : form_(form) {}

    /// Of every isolate. Throws AttachError if the rows pass kLongestText.
    Batched take(Vm& vm, std::size_t limit, Choice choice);

    [[nodiscard]] std::string text() const;

private:
    struct Row {
        std::pair<std::int64_t, Pid> place;
        std::string text;
    };

    Batched takeOwn(Vm& vm, std::size_t limit, Choice choice, Form form);
    Batched absorb(Listing& other, std::size_t limit);

    Form form_;
    std::deque<Row> rows_;
    std::size_t total_ = 0;
    bool isInstrumented_ = false;
};

/// Ranks one isolate's processes by what they have done between one call and the next.
class Ranking {
public:
    /// The first answer is empty.
    Batched next(Vm& vm, std::size_t limit, std::string& text);

private:
    struct Usage {
        Pid pid{};
        Nanoseconds running{};
        Nanoseconds ready{};
        std::int64_t switches = 0;
    };

    struct Totals {
        Instant time;
        Nanoseconds idle;
        Nanoseconds collecting;
        std::int64_t messages;
    };

    PagedTable<Usage> usages_;  ///< By the processes' places in their table.
    std::optional<Totals> totals_;
};

/// The text itself, or the text in quotes if a terminal might obey some of it.
std::string printable(std::string_view text);

}  // namespace spyglass::attach
