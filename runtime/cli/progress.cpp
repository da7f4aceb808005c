#include "runtime/cli/progress.h"

#include <unistd.h>

#include <cstdio>
#include <utility>

namespace spyglass {

using namespace std::chrono_literals;

Progress::Progress()
    : isTerminal_(isatty(STDERR_FILENO) != 0), next_(Clock::now() + (isTerminal_ ? 500ms : 2s)) {}

Progress::~Progress() {
    if (hasSpoken_ && isTerminal_) std::fputs("\r\033[K", stderr);
}

void Progress::note(double share) {
    if (share < std::exchange(share_, share)) simulation_ += 1;
    if (Clock::now() < next_) return;
    next_ = Clock::now() + (isTerminal_ ? 100ms : 5s);
    hasSpoken_ = true;
    std::fprintf(stderr, "%sspyglass: simulation %d is %.0f%% done%s",
                 isTerminal_ ? "\r\033[K" : "", simulation_, 100 * share, isTerminal_ ? "" : "\n");
}

}  // namespace spyglass
