#include "versus_editor.h"

#include <QCoreApplication>
#include <QLineEdit>
#include <QRegularExpressionValidator>
#include <QSpinBox>

namespace luofang {
namespace {

class VersusEditor {
    Q_DECLARE_TR_FUNCTIONS(VersusEditor)

public:
    static void addAttack(AttackRules& attack, FieldForm& form)
    {
        form.addHeading(tr("Rows sent for 0 to 4 lines"));
        addList(form, "attackLines", tr("Plain"), attack.lines);
        addList(form, "attackMini", tr("Mini spin"), attack.miniSpin);
        addList(form, "attackSpin", tr("Spin"), attack.fullSpin);
        form.addHeading(tr("Combos"));
        addList(form, "combo", tr("Rows added"), attack.combo);
        form.addNumber("comboPercent", tr("Each step adds"), 0, 100, of(attack.comboPercent))
            ->setSuffix("%");
        addList(form, "comboFloors", tr("At least 1, 2, … from"), attack.comboFloors);
        form.addHeading(tr("Back-to-back"));
        form.addNumber("backToBack", tr("Rows added"), 0, mostRows, of(attack.backToBack));
        form.addNumber("surgeFrom", tr("Surge from a chain of"), 0, 100, of(attack.surgeFrom))
            ->setSpecialValueText(tr("No surge"));
        form.addNumber("surgeRows", tr("Rows in a surge"), 0, mostRows, of(attack.surgeRows));
        form.addNumber("garbageBonus", tr("Added if it digs"), 0, mostRows,
                       of(attack.garbageBonus));
        form.addHeading(tr("Perfect clear"));
        form.addNumber("perfectClear", tr("Rows"), 0, mostRows, of(attack.perfectClear));
        form.addCheck("perfectAdds", tr("On top of the clear's own"), of(attack.perfectClearAdds));
        form.addCheck("perfectIsDifficult", tr("Counts for back-to-back"),
                      of(attack.perfectClearIsDifficult));
    }

    static void addGarbage(Rules& rules, FieldForm& form)
    {
        using std::chrono::seconds;
        GarbageRules& garbage = rules.garbage;
        form.addHeading(tr("Garbage"));
        form.addNumber("garbageDelay", tr("Waits at least"), 0, 16'000,
                       inUnits(garbage.delay, Millis{1}))
            ->setSuffix(tr(" ms"));
        form.addNumber("riseLimit", tr("Most rows at once"), 1, mostRows, of(garbage.riseLimit));
        form.addNumber("messiness", tr("Messiness"), 0, 100, of(garbage.messiness))->setSuffix("%");
        form.addNumber("openerPieces", tr("Opener phase, in pieces"), 0, 1000,
                       of(garbage.openerPieces));
        form.addChoice("targeting", tr("Among several, attack"),
                       {tr("Anyone"), tr("The next seat"), tr("The last attacker"), tr("Everyone")},
                       of(rules.targeting));
        form.addCheck("cancels", tr("Attacks cancel it"), of(garbage.cancels));
        form.addCheck("risesAfterClears", tr("It rises after clears too"),
                      of(garbage.risesAfterClears));
        form.addHeading(tr("Late in a round"));
        form.addNumber("growsFrom", tr("Attack grows after"), 0, 3600,
                       inUnits(rules.attack.growsFrom, seconds{1}))
            ->setSuffix(tr(" s"));
        form.addNumber("growth", tr("Each minute by"), 0, 1000, of(rules.attack.growthPerMinute))
            ->setSuffix("%");
        form.addNumber("gravityFrom", tr("Gravity grows after"), 0, 3600,
                       gravityGrowth(rules.levels))
            ->setSuffix(tr(" s"));
        form.findChild<QSpinBox*>("gravityFrom")->setSpecialValueText(tr("Not by time"));
        form.addHeading(tr("Spins and topping out"));
        form.addCheck("spins", tr("T-spins count"), of(rules.scoring.spins));
        form.addCheck("allSpins", tr("Spins of every piece count"), of(rules.scoring.allSpins));
        form.addCheck("clutch", tr("A clear saves a blocked piece"), of(rules.topOut.clutch));
    }

private:
    static constexpr int mostRows = 40;

    template <class T>
    static Field of(T& value)
    {
        return {[&value] { return static_cast<int>(value); },
                [&value](int number) { value = static_cast<T>(number); }};
    }

    static Field inUnits(Time& time, Time unit)
    {
        return {[&time, unit] { return static_cast<int>(time / unit); },
                [&time, unit](int count) { time = count * unit; }};
    }

    static Field gravityGrowth(LevelRules& levels)
    {
        const auto get = [&levels] {
            if (levels.style != LevelStyle::Seconds)
                return 0;
            return levels.firstRise.empty() ? levels.step : levels.firstRise.front();
        };
        return {get, [&levels](int seconds) {
                    levels.style = seconds > 0 ? LevelStyle::Seconds : LevelStyle::Lines;
                    levels.firstRise.assign(seconds > 0 ? 1 : 0, seconds);
                }};
    }

    /// A table takes what is typed once it has all its numbers. The rule file's reader checks
    /// their range when the rules are played or saved.
    template <class Numbers>
    static void addList(FieldForm& form, const char* name, const QString& label, Numbers& numbers)
    {
        static const QRegularExpression gaps("[ ,，]+");
        auto* edit = new QLineEdit;
        edit->setValidator(new QRegularExpressionValidator(
            QRegularExpression("(\\d{0,4}[ ,，]+){0,64}\\d{0,4}"), edit));
        // A table of any length needs the room.
        constexpr bool isOpenEnded = requires { numbers.resize(0); };
        if constexpr (isOpenEnded)
            form.addWideRow(name, label, edit);
        else
            form.addRow(name, label, edit);
        const auto show = [edit, &numbers] {
            QStringList words;
            for (const int number : numbers)
                words.append(QString::number(number));
            edit->setText(words.join(", "));
            edit->setCursorPosition(0);
        };
        QObject::connect(&form, &FieldForm::refreshed, edit, show);
        QObject::connect(edit, &QLineEdit::editingFinished, edit, show);
        QObject::connect(edit, &QLineEdit::textEdited, edit, [&numbers](const QString& text) {
            const QStringList words = text.split(gaps, Qt::SkipEmptyParts);
            if constexpr (isOpenEnded)
                numbers.resize(words.size());
            if (words.size() == std::ssize(numbers))
                std::ranges::transform(words, numbers.begin(),
                                       [](const QString& word) { return word.toInt(); });
        });
    }
};

} // namespace

void addVersusFields(Rules& rules, FieldForm& left, FieldForm& right)
{
    VersusEditor::addAttack(rules.attack, left);
    VersusEditor::addGarbage(rules, right);
}

} // namespace luofang
