### As they stand in a sentence.

places-fairground = the Fairground
places-carousel = the Carousel
places-honey_stall = the Honey Stall
places-lantern_pond = Lantern Pond
places-boathouse = the Boathouse
places-pier = the Pier
places-rooftops = the Rooftops
places-night_train = the Night Train
places-big_top = the Big Top

