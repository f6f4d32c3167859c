# The Russian of each text in --help, by its English.
Each company's points per asset and starting score, in Rapid Attack.: Очки за актив и начальный счёт каждой роты в Rapid Attack.
