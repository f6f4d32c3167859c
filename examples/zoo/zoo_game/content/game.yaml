# Settings for the whole project.
title: {en: City zoo, ru: Городской зоопарк}
language: en
