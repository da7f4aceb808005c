// The five forecasting methods. All are one recurrence, which corrects a level, a trend and a
// season by shares of its last error. The methods differ only in those shares.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace spyglass::model {

struct Method {
    double level = 1;
    double trend = 0;
    double seasonal = 0;
    std::size_t season = 0;  ///< In steps, or 0 for none.

    [[nodiscard]] std::string name() const;
};

/// Every method, with a spread of shares, for each of those seasons. The simplest come first.
std::vector<Method> methodsFor(const std::vector<std::size_t>& seasons);

class Smoother {
public:
    explicit Smoother(const Method& method) : method_(method) {}

    /// A gap is NaN. It is taken to be just what was expected, which needs no later value.
    void observe(double value);

    /// The next value is 1 step ahead. NaN until there has been a value.
    [[nodiscard]] double predict(std::size_t steps) const;

private:
    Method method_;
    std::size_t count_ = 0;
    double level_ = 0;
    double trend_ = 0;
    std::vector<double> offsets_;  ///< Through the first season, the plain values.
};

}  // namespace spyglass::model
