#include "rules_editor.h"

#include "versus_editor.h"

#include <QSpinBox>

namespace luofang {
namespace {

/// A flag, a number or an enum; `form` is refreshed after a change.
template <class T>
Field fieldFor(T& value, FieldForm* form)
{
    return {[&value] { return static_cast<int>(value); },
            [&value, form](int number) {
                value = static_cast<T>(number);
                form->refresh();
            }};
}

} // namespace

RulesEditor::RulesEditor(FieldForm* left, FieldForm* right, QObject* parent)
    : QObject(parent), m_left(left), m_right(right)
{
    addWellFields();
    addTimeFields();
    m_right->addHeading(tr("The player has"));
    m_right->addCheck("hold", tr("Hold"), fieldFor(m_rules.can.hold, m_right));
    m_right->addCheck("hardDrop", tr("Hard drop"), fieldFor(m_rules.can.hardDrop, m_right));
    m_right->addCheck("ghost", tr("Ghost"), fieldFor(m_rules.can.ghost, m_right));
}

void RulesEditor::addVersusForms(FieldForm* left, FieldForm* right)
{
    addVersusFields(m_rules, *left, *right);
    m_versusForms = {left, right};
}

void RulesEditor::startFrom(const Rules& base)
{
    m_base = m_rules = base;
    m_steadyGravity = base.gravity.size() == 1;
    m_rowTime = base.gravityAt(base.levels.start).rowTime();
    m_left->refresh();
    m_right->refresh();
    for (FieldForm* form : std::as_const(m_versusForms))
        form->refresh();
}

Rules RulesEditor::rules() const
{
    Rules rules = m_rules;
    const bool asInBase = m_base.gravity.size() == 1 && m_base.gravity[0].rowTime() == m_rowTime;
    if (m_steadyGravity && !asInBase)
        rules.gravity = {{.every = m_rowTime}};
    rules.field.hiddenRows = std::max(rules.field.hiddenRows, hiddenRowsNeeded(rules));
    return rules;
}

void RulesEditor::addWellFields()
{
    FieldForm& form = *m_left;
    const auto field = [this](auto& value) { return fieldFor(value, m_left); };
    form.addHeading(tr("Well and pieces"));
    form.addNumber("width", tr("Width"), 4, Board::maxWidth, field(m_rules.field.width));
    form.addNumber("height", tr("Height"), 4, 40, field(m_rules.field.height));
    form.addChoice(
        "rotation", tr("Rotation"),
        {"SRS", "SRS+", tr("Retro, no kicks"), tr("Arcade (ARS)"), tr("Classic"), tr("Wide")},
        field(m_rules.rotation));
    form.addChoice("randomizer", tr("Randomizer"),
                   {tr("Bags of seven"), tr("Pure chance"), tr("Retro, few repeats"),
                    tr("Avoids the last four")},
                   field(m_rules.randomizer));
    form.addNumber("previews", tr("Previews"), 0, Abilities::maxPreviews,
                   field(m_rules.can.previews));
}

void RulesEditor::addTimeFields()
{
    FieldForm& form = *m_right;
    form.addHeading(tr("Timing"));
    QWidget* gravity =
        form.addChoice("gravity", tr("Gravity"), {tr("Rises with the level"), tr("Steady")},
                       fieldFor(m_steadyGravity, m_right));
    QSpinBox* rowTime = addTime(
        "rowTime", tr("Time for a row"), [this] { return m_rowTime; },
        [this](Time time) { m_rowTime = time; });
    rowTime->setSpecialValueText(tr("Instant (20G)"));
    form.addChoice("lockStyle", tr("A piece locks"),
                   {tr("When it cannot fall"), tr("After a delay that moves restart"),
                    tr("After a delay that falling restarts")},
                   fieldFor(m_rules.lock.style, m_right));
    QSpinBox* lockDelay = addTime(
        "lockDelay", tr("Lock delay"), [this] { return m_rules.lock.delay; },
        [this](Time time) { m_rules.lock.delay = time; });
    addTime(
        "entryDelay", tr("Entry delay"), [this] { return m_rules.entryDelay(0); },
        [this](Time time) { m_rules.delays.entry = {{.delay = time}}; });
    addTime(
        "clearDelay", tr("Line-clear delay"), [this] { return m_rules.delays.lineClear; },
        [this](Time time) { m_rules.delays.lineClear = time; });
    connect(m_right, &FieldForm::refreshed, this, [this, gravity, rowTime, lockDelay] {
        gravity->setEnabled(m_base.gravity.size() > 1);
        rowTime->setEnabled(m_steadyGravity);
        lockDelay->setEnabled(m_rules.lock.style != LockStyle::OnStep);
    });
}

QSpinBox* RulesEditor::addTime(const char* name, const QString& label,
                               const std::function<Time()>& get,
                               const std::function<void(Time)>& set)
{
    constexpr Time longest = std::chrono::seconds{60};
    const Field field{[this, get] { return static_cast<int>((get() + unit() - Time{1}) / unit()); },
                      [this, set](int count) { set(count * unit()); }};
    QSpinBox* box = m_right->addNumber(name, label, 0, 0, field);
    connect(m_right, &FieldForm::refreshed, box, [this, box, field, longest] {
        const QSignalBlocker quiet(box);
        box->setMaximum(static_cast<int>(longest / unit()));
        box->setSingleStep(m_rules.frames ? 1 : 10);
        box->setSuffix(m_rules.frames ? tr(" frames") : tr(" ms"));
        box->setValue(field.get());
    });
    return box;
}

Time RulesEditor::unit() const
{
    return m_rules.frames ? m_rules.frames->length : Millis{1};
}

} // namespace luofang
