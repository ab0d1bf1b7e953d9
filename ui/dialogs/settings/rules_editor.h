#pragma once

#include "core/rules/rules.h"
#include "field_form.h"

namespace luofang {

/// Adds controls for a rule set's common fields to two forms. What the player does not touch stays
/// exactly as it was. Times are in frames under frame-based rules, and else in milliseconds.
class RulesEditor : public QObject {
    Q_OBJECT

public:
    RulesEditor(FieldForm* left, FieldForm* right, QObject* parent);

    /// Adds the fields of versus play to two more.
    void addVersusForms(FieldForm* left, FieldForm* right);
    void startFrom(const Rules& base);
    /// With as many hidden rows as the chosen rotation needs.
    [[nodiscard]] Rules rules() const;

private:
    void addWellFields();
    void addTimeFields();
    QSpinBox* addTime(const char* name, const QString& label, const std::function<Time()>& get,
                      const std::function<void(Time)>& set);
    [[nodiscard]] Time unit() const;

    Rules m_base;
    Rules m_rules;
    bool m_steadyGravity = false;
    Time m_rowTime{}; ///< for steady gravity
    FieldForm* m_left;
    FieldForm* m_right;
    QList<FieldForm*> m_versusForms;
};

} // namespace luofang
