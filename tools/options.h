#pragma once

#include <map>
#include <string>

namespace luofang {

/// The tuner's `--name value` pairs.
class Options {
public:
    Options(int count, char** words)
    {
        for (int i = 0; i + 1 < count; i += 2)
            m_values[words[i]] = words[i + 1];
    }

    [[nodiscard]] std::string text(const std::string& name) const
    {
        const auto found = m_values.find(name);
        return found == m_values.end() ? std::string() : found->second;
    }
    /// Throws if the value is not a number.
    [[nodiscard]] double number(const std::string& name, double fallback) const
    {
        return m_values.contains(name) ? std::stod(text(name)) : fallback;
    }

private:
    std::map<std::string, std::string> m_values;
};

/// The tuner's commands. They throw on bad options and files.
void trainNetwork(const Options& options);
void duelNetworks(const Options& options);
void tuneShapes(const Options& options);

} // namespace luofang
