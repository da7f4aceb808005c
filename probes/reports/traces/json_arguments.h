#pragma once

#include "probes/events/record.h"
#include "probes/support/report_text.h"

namespace spyglass::probes {

/// `"pid":1,"name":…` for each argument, with no braces. Bytes that are not UTF-8 go under
/// `name_base64`, and a record that was cut has `"cut":true`.
struct JsonArguments {
    const Record& record;
};

ReportText& operator<<(ReportText& out, JsonArguments arguments);

}  // namespace spyglass::probes
