#include "data/formats/BotProtocol.h"
#include "support/Suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

using namespace fangkuai;

class BotProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void startCarriesTheComboAndBackToBack()
    {
        const auto row = QJsonArray::fromVariantList(QVariantList(Board::width));
        for (const bool backToBack : {false, true}) {
            const QJsonObject start{{"type", "start"},
                                    {"queue", QJsonArray{"T"}},
                                    {"combo", 3},
                                    {"back_to_back", backToBack},
                                    {"board", QJsonArray::fromVariantList(QVariantList(Board::height, row))}};
            const auto message = std::get<BotProtocol::Message>(BotProtocol::read(QJsonDocument(start).toJson()));
            QCOMPARE(std::get<BotProtocol::Start>(message).chain,
                     (Chain{.clearsInARow = 3, .difficultInARow = backToBack ? 1 : 0}));
        }
    }
};

FANGKUAI_TEST(BotProtocolTest, QCoreApplication)
#include "BotProtocolTest.moc"
