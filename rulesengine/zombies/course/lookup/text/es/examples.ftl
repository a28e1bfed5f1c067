example-1 = ¿Cómo se gana?
example-2 = ¿Puedo huir de un zombi?
example-3 = La loseta no encaja
example-4 = Cáscara de plátano
