#pragma once

#include "vm/base/clock.h"

namespace spyglass {

/// Says on standard error how a long run is getting on. A terminal gets one line, which goes away
/// at the end, and anything else a line now and then. A short run says nothing.
class Progress {
public:
    Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    /// Takes the share of one simulation that is done. A fall means that another has begun.
    void note(double share);

private:
    bool isTerminal_;
    Instant next_;
    int simulation_ = 1;
    double share_ = 0;
    bool hasSpoken_ = false;
};

}  // namespace spyglass
